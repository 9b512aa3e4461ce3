#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/find.h"

namespace terrain {

struct TextRow {
  std::size_t line = 0;
  /// Without the blanks and quotes around them.
  std::vector<std::string> cells;

  /// It is empty past the row's end.
  [[nodiscard]] std::string cell(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
  [[nodiscard]] std::vector<std::size_t> written_columns() const;
};

/// Every sort of dash as "-" and every sort of space as " ". Full-width signs and Arabic digits become those of ASCII.
std::string with_plain_punctuation(std::string_view text);

/// True for a cell that a spreadsheet would take for a formula, but for any apostrophes before it.
bool starts_like_formula(std::string_view cell);

/// Cuts text at commas, semicolons, tabs or bars, heeding quotes as a spreadsheet does. Empty lines are left out.
std::vector<TextRow> delimited_rows(std::string_view text, char delimiter);

/// True for a row that is empty, or only draws a line or a fence round a table.
bool is_ruling(const TextRow& row);

/// The first of the delimiters that cuts the text into the rows with the highest score.
template <typename Score>
char best_delimiter(std::string_view text, std::string_view delimiters, const Score& score) {
  const auto scores = mapped(delimiters, [&](char delimiter) { return score(delimited_rows(text, delimiter)); });
  return delimiters[static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin())];
}

/// UTF-8 text with "\n" at the end of each line. There is no result where it has control characters that no text has.
std::optional<std::string> plain_text(std::string_view text);

}  // namespace terrain
