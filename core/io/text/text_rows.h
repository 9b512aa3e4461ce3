#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace terrain {

struct TextRow {
  std::size_t line = 0;
  /// Without the blanks and quotes around them.
  std::vector<std::string> cells;
};

/// Every sort of dash as "-" and every sort of space as " ". Full-width signs and Arabic digits become those of ASCII.
std::string with_plain_punctuation(std::string_view text);

/// True for a cell that a spreadsheet would take for a formula, but for any apostrophes before it.
bool starts_like_formula(std::string_view cell);

/// Cuts text at commas, semicolons, tabs or bars, heeding quotes as a spreadsheet does. Empty lines are left out.
std::vector<TextRow> delimited_rows(std::string_view text, char delimiter);

/// UTF-8 text with "\n" at the end of each line. There is no result where it has control characters that no text has.
std::optional<std::string> plain_text(std::string_view text);

}  // namespace terrain
