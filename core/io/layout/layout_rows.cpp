#include "core/io/layout/layout_rows.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/geometry/compass.h"
#include "core/io/collection_sheet/sheet_words.h"
#include "core/io/text/text_rows.h"
#include "core/rules/collection.h"
#include "core/rules/fields.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

struct LayoutColumn {
  std::size_t place = 0;
  /// That of its heading, as in "x (cm)".
  std::optional<Inches> unit;
};
using LayoutColumns = std::map<std::string, LayoutColumn, std::less<>>;

LayoutColumns layout_columns_in(const TextRow& row) {
  static const std::map<std::string, std::string> usual{{"rotation", "angle"}, {"turn", "angle"},   {"length", "depth"},
                                                        {"piece", "name"},     {"terrain", "name"}, {"type", "kind"},
                                                        {"units", "unit"}};
  LayoutColumns columns;
  LayoutColumns others;
  for (const std::size_t place : row.written_columns()) {
    const std::string heading = with_replaced(lower_case(row.cells[place]), {"(", ")", "[", "]", "_"}, " ");
    const std::vector<std::string_view> words = split_words(heading);
    if (words.empty()) continue;
    const std::string first(words.front());
    const LayoutColumn column{place, words.size() > 1 ? unit_called(words.back()) : std::nullopt};
    const bool is_sight = first == "blocks" && words.back() == "sight";
    if (words.size() > 1 && !column.unit && !is_sight &&
        !is_one_of(words.back(), {"name", "degrees", "deg", "°", "size", "centre", "center", "position"}))
      continue;
    if (const std::string* name = find_under(usual, first)) {
      others.emplace(*name, column);
    } else {
      columns.emplace(is_sight ? "blocks-sight" : first, column);
    }
  }
  // A sheet that gives a length and a width means the longer side first.
  if (others.contains("depth") && columns.contains("width") && !columns.contains("depth"))
    std::swap(others.at("depth"), columns.at("width"));
  columns.merge(others);
  return columns;
}

/// The line of headings, among the first few.
std::vector<TextRow>::const_iterator layout_headings_in(const std::vector<TextRow>& rows) {
  constexpr std::ptrdiff_t kMostTitleLines = 10;
  const auto last = rows.begin() + std::min(kMostTitleLines, std::ssize(rows));
  const auto found = std::find_if(rows.begin(), last, [](const TextRow& row) {
    const LayoutColumns columns = layout_columns_in(row);
    return (columns.contains("name") || columns.contains("kind")) && columns.contains("x") && columns.contains("y");
  });
  return found != last ? found : rows.end();
}

class LayoutCells {
 public:
  LayoutCells(const TextRow& row, const LayoutColumns& columns, std::string_view source)
      : row_(row), columns_(columns), place_(fmt::format("{}, line {}", source, row.line)) {}

  [[nodiscard]] std::string text(std::string_view column) const {
    std::string cell = columns_.contains(column) ? row_.cell(columns_.find(column)->second.place) : "";
    if (cell.starts_with('\'') && starts_like_formula(cell)) cell.erase(0, 1);
    return cell;
  }

  [[nodiscard]] LayoutRow read() const {
    LayoutRow row;
    row.place = place_;
    row.name = word("name");
    row.kind = word("kind");
    row.picture = word("picture");
    row.value = static_cast<int>(std::clamp(number("value").value_or(0), -1e6, 1e6));
    row.centre = {needed("x"), needed("y")};
    row.angle = angle();
    row.width = length("width", kSmallestPiece, limits::kTableSide);
    row.depth = length("depth", kSmallestPiece, limits::kTableSide);
    row.height = length("height", 0, kLargestPiece);
    row.blocks_sight = flag("blocks-sight");
    row.outline = rounded(moved(points(), row.centre));
    if (const std::optional<double> look = number("look"))
      row.look = static_cast<LookSeed>(std::clamp<double>(*look, 0, std::numeric_limits<LookSeed>::max()));
    return row;
  }

  [[nodiscard]] std::optional<TableSize> table() const {
    if (text("table").empty()) return std::nullopt;
    const std::optional<Point> size = parse_size(text("table"), unit_of("table"));
    if (!size) refuse("table", "is not a size. Write one such as 60x44");
    return TableSize{rounded(size->x), rounded(size->y)};
  }

 private:
  [[noreturn]] void refuse(std::string_view column, std::string_view cause) const {
    throw FileError(place_, fmt::format("{} under {} {}.", in_quotes(text(column)), column, cause));
  }

  [[nodiscard]] std::string word(std::string_view column) const {
    if (character_count(text(column)) > limits::kNameLength)
      refuse(column, fmt::format("is too long. The limit is {} characters", limits::kNameLength));
    return without_controls(text(column));
  }

  [[nodiscard]] std::optional<double> number(std::string_view column) const {
    return parse_number(with_replaced(with_plain_punctuation(text(column)), {","}, "."), Exponent::Allowed);
  }

  [[nodiscard]] Inches unit_of(std::string_view column) const {
    const std::string named = lower_case(text("unit"));
    if (!named.empty() && !unit_called(named)) refuse("unit", "is not a unit that a layout can have. Use in, cm or mm");
    const LayoutColumn* own = find_under(columns_, column);
    return own != nullptr && own->unit ? own->unit.value_or(1) : unit_called(named).value_or(1);
  }

  [[nodiscard]] std::optional<Inches> length(std::string_view column, Inches least, Inches most) const {
    if (text(column).empty()) return std::nullopt;
    std::optional<Inches> inches = parse_length(text(column), unit_of(column));
    if (const std::optional<double> plain = inches ? std::nullopt : number(column)) inches = *plain * unit_of(column);
    if (!inches) refuse(column, "is not a length. Write one such as 4.5, 4 1/2 or 11 cm");
    if (rounded(*inches) < least || rounded(*inches) > most)
      refuse(column, fmt::format("is not from {:g}″ to {:g}″", least, most));
    return rounded(*inches);
  }

  [[nodiscard]] Inches needed(std::string_view column) const {
    const std::optional<Inches> inches = length(column, 0, limits::kTableSide);
    if (!inches) throw FileError(place_, fmt::format("there is nothing under {}.", column));
    return *inches;
  }

  [[nodiscard]] Degrees angle() const {
    if (text("angle").empty()) return 0;
    const std::optional<Degrees> way = number("angle") ? number("angle") : parse_direction(text("angle"));
    if (!way) refuse("angle", "is not an angle. Write degrees clockwise, such as 45");
    return whole_degrees(*way);
  }

  [[nodiscard]] std::optional<bool> flag(std::string_view column) const {
    const std::string said = lower_case(text(column));
    if (said.empty()) return std::nullopt;
    if (!is_one_of(said, {"yes", "no", "true", "false", "y", "n", "1", "0"})) refuse(column, "is neither yes nor no");
    return is_one_of(said, {"yes", "true", "y", "1"});
  }

  [[nodiscard]] Polyline points() const {
    const std::string plain = with_replaced(with_plain_punctuation(text("outline")), {"(", ")"}, " ");
    const std::vector<std::string_view> numbers = split_words(plain);
    if (numbers.size() > 2 * limits::kPoints)
      refuse("outline", fmt::format("has too many points. The limit is {}", limits::kPoints));
    const Inches unit = unit_of("outline");
    Polyline line;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
      const std::optional<double> x = parse_number(numbers[index]);
      const std::optional<double> y = index + 1 < numbers.size() ? parse_number(numbers[index + 1]) : std::nullopt;
      if (!x || !y || std::max(std::abs(*x), std::abs(*y)) * unit > 2 * limits::kTableSide)
        refuse("outline", "is not a list of places from the centre, such as (-3 -2) (3 -2) (3 2)");
      line.push_back(rounded(Point{*x, *y} * unit));
    }
    return line;
  }

  const TextRow& row_;
  const LayoutColumns& columns_;
  std::string place_;
};

}  // namespace

std::optional<LayoutSheet> read_layout_sheet(std::string_view text, std::string_view source) {
  constexpr std::size_t kStart = 4096;
  const auto has_headings = [](const std::vector<TextRow>& rows) {
    return layout_headings_in(rows) != rows.end() ? 1 : 0;
  };
  const char delimiter = best_delimiter(text.substr(0, kStart), ",;\t|", has_headings);
  if (has_headings(delimited_rows(text.substr(0, kStart), delimiter)) == 0) return std::nullopt;
  const std::vector<TextRow> rows = delimited_rows(text, delimiter);
  const auto headings = layout_headings_in(rows);
  if (headings == rows.end()) return std::nullopt;
  const LayoutColumns columns = layout_columns_in(*headings);
  LayoutSheet sheet;
  for (const TextRow& row : std::ranges::subrange(std::next(headings), rows.end())) {
    const LayoutCells cells(row, columns, source);
    if (is_ruling(row) || is_row_word("totals", cells.text("name"))) continue;
    if (sheet.rows.size() == limits::kPieces)
      throw FileError(source, fmt::format("the limit is {} pieces on a board.", limits::kPieces));
    sheet.rows.push_back(cells.read());
    if (!sheet.table) sheet.table = cells.table();
    if (sheet.ground.empty()) sheet.ground = as_word(cells.text("ground"));
  }
  return sheet;
}

}  // namespace terrain
