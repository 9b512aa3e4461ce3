#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace terrain {

/// Text as UTF-8 with "\n" line ends, from UTF-8, UTF-16 or UTF-32 with or without a byte order mark, or else from
/// Windows-1252. There is no result for bytes that are not text.
std::optional<std::string> decoded_text(std::string_view bytes);

}  // namespace terrain
