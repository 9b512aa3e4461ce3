#include <fmt/ranges.h>
#include <algorithm>
#include <span>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/sheet_rows.h"
#include "core/rules/lengths.h"

namespace terrain {
namespace {

/// The columns of the rows that are made.
enum Field : std::uint8_t { Leading, Name, KindWord, Count, Size, Notes, Fields };

bool is_plain_count(std::string_view text) { return parse_count(text).has_value(); }

bool is_size(std::string_view text) {
  if (const std::size_t last = text.rfind(' ');
      last != std::string_view::npos && is_row_word("size-endings", text.substr(last)))
    return is_size(text.substr(0, last)) || parse_length(text.substr(0, last));
  const std::vector<std::string> sides = sides_in(text);
  return std::ranges::all_of(sides, [](const std::string& side) { return parse_length(side).has_value(); }) &&
         (sides.size() > 1 || unit_at_end_of(text));
}

std::string_view without_marks(std::string_view text) {
  constexpr std::string_view kMarks = " -:=()[]";
  text.remove_prefix(std::min(text.find_first_not_of(kMarks), text.size()));
  return text.substr(0, text.find_last_not_of(kMarks) + 1);
}

using Words = std::span<const std::string_view>;

std::string joined_words(Words words) { return fmt::to_string(fmt::join(words, " ")); }

bool is_bullet(std::string_view word) {
  return is_one_of(word, {"-", "*", "•", ">"}) ||
         ((word.ends_with('.') || word.ends_with(')')) && parse_count(word.substr(0, word.size() - 1)));
}

/// Takes `6"` off the front of `6" walls`. A size in millimetres there is the models' scale, and stays.
std::string take_leading_size(Words& words) {
  for (std::size_t length = 3; length > 0; --length) {
    const std::string start = length < words.size() ? joined_words(words.first(length)) : "";
    if (start.empty() || !is_size(start) || unit_at_end_of(start) == kMillimetre) continue;
    words = words.subspan(length + 1 < words.size() && lower_case(words[length]) == "of" ? length + 1 : length);
    return start;
  }
  return "";
}

/// Takes "4 x", "four" or "a" off the front, and returns it as "4x".
std::string take_leading_count(Words& words) {
  if (words.size() < 2 || is_row_word("measures", words[1]) || (unit_called(words[1]) && words.size() > 2)) return "";
  const std::optional<double> count = words[0] == "a" || words[0] == "an" ? 1 : parse_count(words[0]);
  if (!count) return "";
  words = words.subspan(words.size() > 2 && (lower_case(words[1]) == "x" || words[1] == "×") ? 2 : 1);
  return fmt::format("{:.0f}x", *count);
}

/// Parts "- 4 x Woods (8x6)" or "Woods: 4" into a name and the numbers around it.
std::vector<std::string> parts_of_line(std::string_view line) {
  constexpr std::size_t kLongestNumber = 6;
  const std::string spaced = with_replaced(std::string(line), {":"}, ": ");
  const std::vector<std::string_view> all = split_words(spaced);
  Words words(all);
  while (words.size() > 1 && is_bullet(words.front())) words = words.subspan(1);
  const std::string count = take_leading_count(words);
  const std::string size = take_leading_size(words);
  std::vector<std::string> trailing;
  for (std::size_t length = kLongestNumber; length > 0; --length) {
    if (length >= words.size()) continue;
    const std::string last(without_marks(joined_words(words.last(length))));
    if (!is_size(last) && (!parse_count(last) || !count.empty())) continue;
    trailing.insert(trailing.begin(), last);
    words = words.first(words.size() - length);
    length = trailing.size() < 2 ? kLongestNumber + 1 : 1;
  }
  const std::string name = joined_words(words);
  std::vector<std::string> parts{count, trailing.empty() ? name : name.substr(0, name.find_last_not_of(" -:=") + 1),
                                 size};
  parts.insert(parts.end(), trailing.begin(), trailing.end());
  std::erase(parts, "");
  return parts;
}

/// A row for each item of "3 huts, 2 hills and a church", which may have a label before it, or of "Hills, woods,
/// marsh". Any other row stays as it is.
std::vector<TextRow> items_of(const TextRow& row, const KindFinder& kinds) {
  std::string line;
  for (const std::string& cell : row.cells) {
    if (cell.size() > limits::kNameLength) return {row};
    line.append(cell).append("\n ");
  }
  const std::size_t colon = line.find(':');
  const bool has_label = colon < line.find_first_of("0123456789\n") && !is_row_word("unowned", line.substr(0, colon));
  if (has_label) line.erase(0, colon + 1);
  line = with_replaced(line, {" and ", " + ", " & "}, "\n");
  std::vector<TextRow> items;
  bool has_counts = true;
  for (const std::string_view item : split(line, '\n')) {
    if (trimmed(item).empty()) continue;
    if (!kinds.spoken_of(item)) return {row};
    has_counts = has_counts && std::ranges::any_of(parts_of_line(item), is_plain_count);
    items.push_back({row.line, {std::string(trimmed(item))}});
  }
  const bool is_list = has_counts ? items.size() > (has_label ? 0U : 1U) &&
                                        (!has_label || parse_count(split(items.front().cells.front(), ' ').front()))
                                  : row.cells.size() > 2 && items.size() > 2 && !has_label;
  return is_list ? items : std::vector{row};
}

/// Takes the remark off "Hills - troops on top see further" or "Hills (good for guns) x4", and returns it. One word, as
/// in "House - ruined", is part of the name, unless the remark `goes_on` in the next cell.
std::string take_remark(std::string& cell, bool goes_on) {
  const auto next_break = [&cell](std::size_t from) {
    std::size_t first = cell.size();
    for (const std::string_view mark : {" - ", " -- ", ": ", " (", ") ", ". ", " = "})
      first = std::min(first, cell.find(mark, from));
    return first;
  };
  std::size_t start = next_break(static_cast<std::size_t>(
      std::ranges::find_if(cell, [](char sign) { return sign >= 'A' || static_cast<unsigned char>(sign) >= 0x80; }) -
      cell.begin()));
  std::string kept = cell.substr(0, start);
  std::string remark;
  for (std::size_t end = 0; start < cell.size(); start = end) {
    end = next_break(start + 1);
    std::string_view part = std::string_view(cell).substr(start, end - start);
    if (part.starts_with(')') && !remark.empty()) part.remove_prefix(1);
    const std::string_view words = without_marks(part.substr(part.starts_with('.') ? 1 : 0));
    const bool is_figure =
        parse_count(words) || is_size(words) ||
        (words.size() < limits::kNameLength && parts_of_line("hut " + std::string(words)).front() == "hut");
    const std::ptrdiff_t length = std::ranges::count_if(split(words, ' '), [](std::string_view word) {
      return word.size() > 1 && word.find_first_of(kDigits) == std::string_view::npos;
    });
    const bool is_prose = !remark.empty() || length > 1 || words.ends_with('.') || (goes_on && end == cell.size());
    // "St. Anne's church" is one name.
    const bool is_short_form = part.starts_with('.') && remark.empty() && !cell.ends_with('.');
    (is_prose && !is_figure && !is_short_form ? remark : kept) += part;
  }
  // A count that is marked as one is still the piece's at the end of a remark.
  if (const std::size_t last = remark.rfind(" x"); last != std::string::npos && parse_count(remark.substr(last + 1)) &&
                                                   !is_size(remark.substr(remark.rfind(' ', last - 1) + 1))) {
    kept += remark.substr(last);
    remark.resize(last);
  }
  cell = kept;
  return std::string(without_marks(remark));
}

/// In a row with no count of its own, the first cell may be a whole line, such as "4 x Woods (8x6)".
void split_first_cell(std::vector<std::string>& cells) {
  if (cells.empty() || cells.front().size() > limits::kNameLength ||
      (cells.size() > 1 && std::ranges::any_of(cells, is_plain_count)))
    return;
  const std::vector<std::string> parts = parts_of_line(cells.front());
  cells.erase(cells.begin());
  cells.insert(cells.begin(), parts.begin(), parts.end());
}

/// A name comes first, then perhaps a kind, a count and a size. A number before the name is left for `SheetColumns` to
/// tell from a count.
TextRow in_fields(const TextRow& row, const KindFinder& kinds) {
  TextRow sorted{row.line, std::vector<std::string>(Fields)};
  std::vector<std::string>& fields = sorted.cells;
  std::vector<std::string> cells = row.cells;
  std::erase(cells, "");
  const auto is_figure = [](const std::string& cell) {
    return parse_count(cell) || is_size(cell) || parse_length(cell);
  };
  if (const auto name = std::ranges::find_if_not(cells, is_figure); name != cells.end()) {
    name->resize(std::min(name->size(), 8 * limits::kNameLength));
    fields[Notes] = take_remark(*name, name + 1 != cells.end() && !is_figure(name[1]) && !kinds.named(name[1]));
  }
  const bool has_remark = !fields[Notes].empty();
  split_first_cell(cells);
  for (const std::string& cell : cells) {
    Field field = Notes;
    if (parse_count(cell) && fields[Count].empty()) {
      field = fields[Name].empty() && fields[Leading].empty() && !cell.ends_with('x') ? Leading : Count;
    } else if (is_size(cell) || parse_length(cell)) {
      field = Size;
    } else if (fields[Name].empty()) {
      field = Name;
    } else if (!has_remark && fields[KindWord].empty() && fields[Count].empty() && kinds.named(cell)) {
      field = KindWord;
    }
    if (!fields[field].empty()) fields[field] += field == Size ? " x " : ", ";
    fields[field] += cell;
  }
  return sorted;
}

}  // namespace

std::vector<TextRow> bare_list_rows(std::string_view written, const KindFinder& kinds) {
  // Two stars are Markdown's bold.
  const std::string text = with_replaced(with_plain_punctuation(written), {"**"}, "");
  const char delimiter = best_delimiter(text, "\t;|,", [](const std::vector<TextRow>& rows) {
    return std::ranges::count_if(rows, [](const TextRow& row) { return row.cells.size() > 1; });
  });
  std::vector<TextRow> rows;
  for (const TextRow& row : delimited_rows(text, delimiter)) {
    for (const TextRow& item : items_of(row, kinds)) rows.push_back(in_fields(item, kinds));
  }
  const auto is_terrain = [&kinds](const TextRow& row) {
    return !row.cells[KindWord].empty() || kinds.spoken_of(row.cells[Name].substr(0, limits::kNameLength));
  };
  if (std::ranges::none_of(rows, is_terrain)) return {};
  TextRow headings{rows.front().line, {"#", "Name", "Kind", "Count", "Size", "Notes"}};
  for (std::size_t field = 0; field < Fields; ++field) {
    if (std::ranges::all_of(rows, [field](const TextRow& row) { return row.cells[field].empty(); }))
      headings.cells[field].clear();
  }
  rows.insert(rows.begin(), headings);
  return rows;
}

}  // namespace terrain
