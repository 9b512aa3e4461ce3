#include "core/board/grid.h"

#include <fmt/format.h>

#include <charconv>

#include <memory>
#include "core/board/errors.h"
#include "core/board/words.h"

namespace terrain {
namespace {

std::optional<Inches> parse_inches(std::string_view text) {
  text = trimmed(text);
  Inches value = 0;
  const char* const end = std::to_address(text.end());
  const std::from_chars_result result =
      std::from_chars(std::to_address(text.begin()), end, value, std::chars_format::fixed);
  if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(value)) return std::nullopt;
  return rounded(value);
}

}  // namespace

std::string size_text(Inches width, Inches height) {
  return fmt::format("{:g} × {:g}″", rounded(width), rounded(height));
}

Table parse_table(std::string_view text) {
  constexpr std::string_view kTimes = "×";
  std::string plain = lower_case(text);
  if (const std::size_t at = plain.find(kTimes); at != std::string::npos) plain.replace(at, kTimes.size(), "x");
  if (const std::vector<std::string_view> sides = split(plain, 'x'); sides.size() == 2) {
    const std::optional<Inches> width = parse_inches(sides[0]);
    const std::optional<Inches> height = parse_inches(sides[1]);
    if (width && height) return {*width, *height};
  }
  throw ChoiceError(in_quotes(text) + " is not a table size. Give the width and depth in inches, such as 48x36.");
}

std::string column_name(int column) { return {static_cast<char>('A' + column)}; }

std::string Square::name() const { return {static_cast<char>('A' + column), static_cast<char>('1' + row)}; }

std::optional<Square> parse_square(std::string_view name) {
  if (name.size() != 2 || name[0] < 'A' || name[0] > 'Z' || name[1] < '1' || name[1] > '9') return std::nullopt;
  return Square{.row = name[1] - '1', .column = name[0] - 'A'};
}

bool Grid::holds(Square square) const {
  return square.row >= 0 && square.row < rows && square.column >= 0 && square.column < columns;
}

std::vector<Square> Grid::squares() const {
  std::vector<Square> all;
  all.reserve(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) all.push_back({.row = row, .column = column});
  }
  return all;
}

}  // namespace terrain
