#include "core/io/collection_sheet/sheet_columns.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <set>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/sheet_words.h"
#include "core/rules/lengths.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

/// The names of their lists of headings, in the order of `Column`.
constexpr std::array<std::string_view, 13> kColumnLists{"name",   "kind",  "count",  "number", "width",
                                                        "length", "depth", "height", "size",   "diameter",
                                                        "unit",   "card",  "picture"};
constexpr std::size_t kMostHeadings = 200;

/// "Widthcm" is two words.
std::vector<std::string> heading_words(std::string_view heading) {
  std::vector<std::string> words;
  for (const std::string& word : words_in(heading)) {
    std::size_t end = word.size();
    for (const std::string_view unit : {"cm", "cms", "mm", "inches"}) {
      if (word.size() > unit.size() && word.ends_with(unit)) end = word.size() - unit.size();
    }
    words.push_back(word.substr(0, end));
    if (end < word.size()) words.push_back(word.substr(end));
  }
  return words;
}

/// The heading without its unit and its brackets, run together.
std::string bare_heading(std::string_view heading) {
  std::string bare;
  for (const std::string& word : heading_words(heading.substr(0, heading.find_first_of("([")))) {
    if (!unit_called(word)) bare += word;
  }
  return bare;
}

std::optional<Inches> unit_in_heading(std::string_view heading) {
  std::optional<Inches> unit;
  for (const std::string& word : heading_words(heading)) {
    // "In" is as often the word before a unit as the unit itself.
    if (const std::optional<Inches> named = unit_called(word); named && (!unit || word != "in")) unit = named;
  }
  return unit;
}

bool is_remark_heading(std::string_view heading) {
  return std::ranges::any_of(words_in(heading),
                             [](const std::string& word) { return heading_rank("other", word).has_value(); });
}

/// Lower is likelier. A heading such as "Base size" may go by one of its words.
std::optional<std::size_t> rank_as(Column column, std::string_view heading, bool is_exact) {
  const std::string_view list = kColumnLists.at(static_cast<std::size_t>(column));
  if (is_exact) return heading_rank(list, bare_heading(heading));
  constexpr std::size_t kMostWords = 5;
  if (words_in(heading).size() > kMostWords || is_remark_heading(heading) || squeezed(heading).starts_with("total"))
    return std::nullopt;
  std::optional<std::size_t> best;
  for (const std::string& word : heading_words(heading)) {
    const std::optional<std::size_t> rank = word.size() > 1 || word == "#" ? heading_rank(list, word) : std::nullopt;
    if (rank && (!best || *rank < *best)) best = rank;
  }
  return best;
}

bool may_head_numbers(std::string_view heading) { return rank_as(Column::Number, heading, true).has_value(); }

bool starts_with_digit(std::string_view cell) { return !cell.empty() && is_digit(cell.front()); }

/// True when more than half of what is written in the column passes the test.
template <typename Test>
bool holds_mostly(std::span<const TextRow> rows, std::size_t index, const Test& passes) {
  int lead = 0;
  for (const TextRow& row : rows) {
    if (const std::string cell = row.cell(index); !cell.empty()) lead += static_cast<bool>(passes(cell)) ? 1 : -1;
  }
  return lead > 0;
}

bool is_measure(std::string_view cell) { return parse_length(cell).has_value(); }

/// The cells that are not empty, of those whose column passes the test.
template <typename Test>
std::vector<std::string> cells_where(const TextRow& row, const Test& passes) {
  return mapped(filtered(row.written_columns(), passes), [&row](std::size_t column) { return row.cells[column]; });
}

/// The sides of "6x4x3", "6 x 4 x 3 high" or "6 round". The heading may put the height first, as "hxwxd" does.
/// A third side is put in `height`.
std::vector<std::string> footprint_in(const std::string& written, bool is_round, std::string_view heading,
                                      std::string& height) {
  const std::string unrounded =
      with_replaced(written, {"diameter", "dia.", "dia", "round", "across", "square", "ø", "Ø", "⌀"}, "");
  const std::string size = with_replaced(unrounded, {"long", "wide", "deep", "high", "tall", "each"}, "");
  std::vector<std::string> sides = sides_in(size);
  if (!parse_length(sides.front())) return {size};
  const bool starts_with_height = std::min(heading.find("hxw"), heading.find("hxl")) != std::string_view::npos;
  if (sides.size() == 3) {
    const auto third = starts_with_height ? sides.begin() : sides.end() - 1;
    height = *third;
    sides.erase(third);
  }
  if (sides.size() == 1 && (is_round || unrounded != written)) sides.push_back(sides.front());
  return sides.size() <= 2 ? sides : std::vector{size};
}

enum class Numbers : std::uint8_t { Counts, RowNumbers, Doubtful };

/// Row numbers go up one at a time, and may start again under a heading. Sorting or deleting rows breaks the run, but
/// leaves them all different.
Numbers numbers_in(std::span<const TextRow> rows, std::size_t index) {
  constexpr std::size_t kFewestToDoubt = 3;
  constexpr std::size_t kFewestToBeSure = 5;
  std::vector<double> numbers;
  bool is_run = true;
  bool is_after_break = false;
  for (const TextRow& row : rows) {
    const std::optional<double> number = parse_count(row.cell(index));
    if (number && !numbers.empty())
      is_run = is_run && (*number == numbers.back() + 1 || (is_after_break && *number > numbers.back()) ||
                          (is_after_break && *number == 1));
    if (number) numbers.push_back(*number);
    is_after_break = !number;
  }
  if (is_run && numbers.size() > 1) return Numbers::RowNumbers;
  const std::set<double> different(numbers.begin(), numbers.end());
  if (numbers.size() < kFewestToDoubt || different.size() < numbers.size()) return Numbers::Counts;
  if (!std::ranges::is_sorted(numbers) && *different.rbegin() > static_cast<double>(numbers.size()))
    return Numbers::Counts;
  return numbers.size() >= kFewestToBeSure ? Numbers::RowNumbers : Numbers::Doubtful;
}

}  // namespace

bool has_number(const TextRow& row) {
  return std::ranges::any_of(row.cells, [](const std::string& cell) { return parse_count(cell) || parse_size(cell); });
}

int heading_score(const TextRow& row) {
  if (row.cells.size() > kMostHeadings || std::ranges::any_of(row.cells, starts_with_digit)) return 0;
  int exact = 0;
  int near = 0;
  bool names_pieces = false;
  for (const std::string& cell : row.cells) {
    if (cell.empty() || cell.size() > limits::kNameLength) continue;
    int fit = 0;
    for (const std::size_t index : indices_of(kColumnLists)) {
      const auto column = static_cast<Column>(index);
      const int own = rank_as(column, cell, true) ? 2 : static_cast<int>(rank_as(column, cell, false).has_value());
      names_pieces = names_pieces || (own > 0 && column <= Column::Kind);
      fit = std::max(fit, own);
    }
    exact += fit == 2 ? 1 : 0;
    near += fit == 1 ? 1 : 0;
  }
  // "Terrain, Dave, Sue" are headings too, which must not leave their columns to be taken for sizes.
  const bool heads_columns = row.written_columns().size() > 2 && rank_as(Column::Name, row.cells.front(), true);
  const bool is_enough =
      names_pieces ? exact + near > 1 || heads_columns
                   : exact > 1 || (exact == 1 && row.cells.size() == 2 && rank_as(Column::Count, row.cells[1], true));
  return is_enough ? (2 * exact) + near : 0;
}

SheetColumns::SheetColumns(TextRow headings, std::span<const TextRow> rows, std::string_view source)
    : headings_(std::move(headings)), source_(source) {
  for (const bool is_exact : {true, false}) {
    for (const std::size_t column : indices_of(kColumnLists)) assign(static_cast<Column>(column), rows, is_exact);
  }
  // Under a heading of the players' own, the first column of words is the names.
  for (std::size_t index = 0; index < headings_.cells.size() && !has(Column::Name); ++index) {
    const bool has_words = holds_mostly(rows, index, [](std::string_view cell) { return !starts_with_digit(cell); });
    if (!is_taken(index) && has_words && !is_remark_heading(headings_.cells[index])) places_[Column::Name] = index;
  }
  assign_numbers(rows);
  check_unknown(rows);
}

void SheetColumns::refuse(std::size_t index, std::string_view cause) const {
  const std::string& heading = headings_.cells[index];
  throw FileError(fmt::format("{}, row {}: {} {}", source_, headings_.line,
                              heading.empty() ? fmt::format("column {}", index + 1) : in_quotes(heading), cause));
}

bool SheetColumns::is_taken(std::size_t index) const {
  return row_numbers_ == index || is_among(index, std::views::values(places_));
}

void SheetColumns::assign(Column column, std::span<const TextRow> rows, bool is_exact) {
  if (has(column)) return;
  std::optional<std::size_t> best;
  for (std::size_t index = 0; index < headings_.cells.size(); ++index) {
    const std::string& heading = headings_.cells[index];
    const std::optional<std::size_t> rank = is_taken(index) ? std::nullopt : rank_as(column, heading, is_exact);
    if (!rank) continue;
    // "Item" may head numbers, and "Pieces" counts. The first heading of each list can mean nothing else.
    if (column <= Column::Kind && *rank > 0 && holds_mostly(rows, index, is_measure)) continue;
    // "Card" may as well say what a piece is made of.
    if (column == Column::Card && !holds_mostly(rows, index, card_called)) continue;
    // "Picture" may as well name a photograph.
    if (column == Column::Picture && !holds_mostly(rows, index, picture_named)) continue;
    if (best && squeezed(heading) == squeezed(headings_.cells[places_[column]]))
      refuse(index, "repeats an earlier heading. Put lists that stand side by side under each other.");
    if (best && *best <= *rank) continue;
    best = rank;
    places_[column] = index;
  }
}

void SheetColumns::assign_numbers(std::span<const TextRow> rows) {
  const std::size_t names = has(Column::Name) ? places_.at(Column::Name) : headings_.cells.size();
  std::optional<std::size_t> counts;
  for (std::size_t index = 0; index < headings_.cells.size(); ++index) {
    const bool may_count =
        may_head_numbers(headings_.cells[index]) || (has(Column::Number) && places_.at(Column::Number) == index);
    if (!may_count && is_taken(index)) continue;
    // A row's number stands before its name.
    const bool is_first = index < names && !row_numbers_ && holds_mostly(rows, index, is_measure);
    const Numbers numbers = is_first ? numbers_in(rows, index) : Numbers::Counts;
    if (is_first && (numbers == Numbers::RowNumbers || has(Column::Count) || !may_count)) {
      if (numbers != Numbers::Counts || has(Column::Count) || rows.size() == 1) row_numbers_ = index;
    } else if (may_count && numbers == Numbers::Doubtful && index + 1 < headings_.cells.size() &&
               std::ranges::none_of(std::span(headings_.cells).subspan(index + 1), may_head_numbers)) {
      refuse(index, "could head counts or the rows' numbers. Call it Count or Row.");
    } else if (may_count) {
      counts = index;
    }
  }
  places_.erase(Column::Number);
  if (counts) places_.emplace(Column::Count, *counts);
}

void SheetColumns::check_unknown(std::span<const TextRow> rows) {
  for (std::size_t index = 0; index < headings_.cells.size(); ++index) {
    if (is_taken(index) || is_remark_heading(headings_.cells[index])) continue;
    if (sides().empty() &&
        holds_mostly(rows, index, [](std::string_view cell) { return parse_size(cell).has_value(); }))
      places_[Column::Size] = index;
  }
  const bool has_size = has(Column::Size) || has(Column::Diameter) || sides().size() > 1;
  for (std::size_t index = 0; index < headings_.cells.size() && !(has(Column::Count) && has_size); ++index) {
    // A column of numbers that is passed over might be the very one that is missing.
    if (!is_taken(index) && !is_remark_heading(headings_.cells[index]) && holds_mostly(rows, index, is_measure))
      refuse(index,
             "is not a heading that is known. Use Name, Kind, Count, and Width and Depth or Size; or Notes to pass it "
             "over.");
  }
}

std::string SheetColumns::cell(const TextRow& row, Column column) const {
  return has(column) ? row.cell(places_.at(column)) : "";
}

std::string SheetColumns::label(const TextRow& row) const {
  return cell(row, Column::Name).empty() ? written(row).front() : cell(row, Column::Name);
}

std::vector<std::string> SheetColumns::written(const TextRow& row) const {
  return cells_where(row, [&](std::size_t index) { return row_numbers_ != index || !is_measure(row.cells[index]); });
}

std::vector<std::string> SheetColumns::remarks(const TextRow& row) const {
  return cells_where(row, [this](std::size_t index) { return !is_taken(index); });
}

std::vector<Column> SheetColumns::sides() const {
  std::vector<Column> found{Column::Width, Column::Length, Column::Depth};
  std::erase_if(found, [this](Column column) { return !has(column); });
  for (const Column whole : {Column::Size, Column::Diameter}) {
    if (found.size() < 2 && has(whole)) return {whole};
  }
  // On a map, width and height are the footprint. Beside a length, a height is how tall the piece stands.
  if (found == std::vector{Column::Width} && has(Column::Height)) found.push_back(Column::Height);
  found.resize(std::min<std::size_t>(found.size(), 2));
  return found;
}

WrittenSide SheetColumns::side_in(const TextRow& row, Column column, const std::string& text,
                                  std::optional<Inches> unit) const {
  // A heading with no unit has that of any other size.
  for (const Column each :
       {column, Column::Width, Column::Length, Column::Depth, Column::Size, Column::Diameter, Column::Height}) {
    if (!unit) unit = unit_in_heading(heading(each));
  }
  return {text.empty() ? "" : joined_text({text, unit_at_end_of(text) ? "" : cell(row, Column::Unit)}, " "), unit};
}

WrittenSize SheetColumns::size_in(const TextRow& row, std::optional<Inches> unit) const {
  if (const std::vector<Inches> remarked = units_stated_in(joined_text(remarks(row), ", ")); remarked.size() == 1)
    unit = remarked.front();
  std::vector<WrittenSide> found;
  WrittenSide height;
  for (const Column column : sides()) {
    const std::string text = bare_measure(cell(row, column));
    if (text.empty()) continue;
    std::string third;
    for (const std::string& side : footprint_in(text, column == Column::Diameter, squeezed(heading(column)), third))
      found.push_back(side_in(row, column, side, unit));
    if (!third.empty()) height = side_in(row, column, third, unit);
  }
  if (const std::string text = bare_measure(cell(row, Column::Height));
      !text.empty() && !is_among(Column::Height, sides()))
    height = side_in(row, Column::Height, text, unit);
  found.resize(std::max<std::size_t>(found.size(), 2));
  for (const WrittenSide& further : std::span(found).subspan(2)) found[1].text += " x " + further.text;
  return {found[0], found[1], height};
}

bool SheetColumns::is_shifted(const TextRow& row) const {
  const std::size_t count = headings_.cells.size();
  if (cells_where(row, [count](std::size_t index) { return index >= count; }).empty()) return false;
  // Words past the last heading are only a note, or the rest of one.
  if (!is_taken(count - 1)) return is_measure(row.cells[count - 1]);
  return starts_with_digit(row.cells[count]) && is_measure(sides_in(row.cells[count]).front());
}

bool SheetColumns::take_units(const TextRow& row) {
  const auto is_unit = [](const std::string& cell) { return bare_heading(cell).empty() && unit_in_heading(cell); };
  if (!cell(row, Column::Name).empty() || !std::ranges::all_of(written(row), is_unit)) return false;
  for (std::size_t index = 0; index < std::min(row.cells.size(), headings_.cells.size()); ++index)
    headings_.cells[index] += " " + row.cells[index];
  return true;
}

}  // namespace terrain
