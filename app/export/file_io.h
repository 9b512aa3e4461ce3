#pragma once

#include <QByteArray>
#include <QString>
#include <optional>
#include <string>

#include "core/io/collection_sheet/sheet_layout.h"
#include "core/io/input.h"

/// Each of these throws FileError, which names the file and the cause.
namespace terrain {

struct DecodedText {
  std::string utf8;
  bool was_windows_1252 = false;
};

/// Reads UTF-8, UTF-16 or UTF-32, or else Windows-1252, which is what Excel's plain CSV is. There is no result for
/// broken UTF-16 or UTF-32.
std::optional<DecodedText> decoded_text(const QByteArray& bytes);

/// A saved plan, a picture that carries one, or a typed grid. "-" is standard input.
Input open_input(const QString& path, const BoardSettings& settings);

/// What `open_input` gives for a file with these bytes.
Input input_from(const QByteArray& bytes, const QString& source, const BoardSettings& settings);

Sheet open_sheet(const QString& path, const RuleTables& rules);
/// What a message calls the file.
QString source_name(const QString& path);
/// The text of a file of house rules, or of a generator.
std::string open_text(const QString& path);
/// A generator is known by the ending of its name.
inline bool is_generator_file(const QString& path) { return path.endsWith(".toml", Qt::CaseInsensitive); }
Shared<RuleSet> open_generator(const QString& path);
/// "board-7.png" for "board.png" and "7".
QString with_suffix(const QString& path, const QString& suffix);

/// Refuses a path that cannot be written for a reason that shows in advance, such as a missing folder.
void check_writable(const QString& path);
/// Replaces the file whole or not at all.
void write_file(const QString& path, const QByteArray& bytes);

}  // namespace terrain
