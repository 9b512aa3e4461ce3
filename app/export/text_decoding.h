#pragma once

#include <QByteArray>
#include <optional>
#include <string>

namespace terrain {

struct DecodedText {
  std::string utf8;
  bool was_windows_1252 = false;
};

/// Reads UTF-8, UTF-16 or UTF-32, or else Windows-1252, which is what Excel's plain CSV is. There is no result for
/// broken UTF-16 or UTF-32.
std::optional<DecodedText> decoded_text(const QByteArray& bytes);

}  // namespace terrain
