#pragma once

#include <QByteArray>
#include <QString>
#include <optional>
#include <string>

#include "core/io/collection_sheet/sheet_layout.h"
#include "core/io/input.h"

/// Each of these throws FileError, which names the file and the cause.
namespace terrain {

/// Reads UTF-8, or what a byte order mark names, and gives UTF-8. There is no result for any other bytes.
std::optional<std::string> decoded_text(const QByteArray& bytes);

/// The bytes of a CSV file. Excel reads one as UTF-8 only if it starts with a byte order mark.
inline QByteArray csv_bytes(const std::string& text) { return "\xEF\xBB\xBF" + QByteArray::fromStdString(text); }

/// A saved plan, a picture that carries one, copied text or a typed grid. "-" is standard input.
Input open_input(const QString& path, const BoardSettings& settings,
                 std::optional<TableSize> layout_table = std::nullopt);

/// What `open_input` gives for a file with these bytes.
Input input_from(const QByteArray& bytes, const QString& source, const BoardSettings& settings,
                 std::optional<TableSize> layout_table = std::nullopt);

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
