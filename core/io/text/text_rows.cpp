#include "core/io/text/text_rows.h"

#include <algorithm>
#include <array>

#include "core/base/text.h"

namespace terrain {
namespace {

/// The end of a quoted cell that starts at `start`, or npos where that quote is only part of the text.
std::size_t closing_quote(std::string_view text, std::size_t start, char delimiter) {
  for (std::size_t at = text.find('"', start + 1); at != std::string_view::npos; at = text.find('"', at + 2)) {
    if (text.substr(at + 1).starts_with('"')) continue;
    const std::size_t next = text.find_first_not_of(' ', at + 1);
    return next == std::string_view::npos || text[next] == delimiter || text[next] == '\n' ? at
                                                                                           : std::string_view::npos;
  }
  return std::string_view::npos;
}

/// Reads the cell at `at`, and leaves `at` on the delimiter or line end after it.
std::string take_cell(std::string_view text, std::size_t& at, char delimiter) {
  const std::size_t start = std::min(text.find_first_not_of(' ', at), text.size());
  const std::size_t quote =
      text.substr(start).starts_with('"') ? closing_quote(text, start, delimiter) : std::string_view::npos;
  const bool is_quoted = quote != std::string_view::npos;
  const std::array ends{delimiter, '\n'};
  at = std::min(text.find_first_of(std::string_view(ends.data(), ends.size()), is_quoted ? quote : start), text.size());
  if (!is_quoted) return std::string(trimmed(text.substr(start, at - start)));
  return with_replaced(std::string(trimmed(text.substr(start + 1, quote - start - 1))), {"\"\""}, "\"");
}

/// The bars at the ends of a Markdown row do not make cells.
void drop_outer_bars(std::vector<TextRow>& rows) {
  const bool has_outer_bars = std::ranges::all_of(rows, [](const TextRow& row) {
    return row.cells.size() < 4 || (row.cells.front().empty() && row.cells.back().empty());
  });
  for (TextRow& row : rows) {
    if (!has_outer_bars || row.cells.size() < 4) continue;
    row.cells.pop_back();
    row.cells.erase(row.cells.begin());
  }
}

}  // namespace

std::vector<std::size_t> TextRow::written_columns() const {
  return filtered(indices_of(cells), [this](std::size_t at) { return !cells[at].empty(); });
}

bool starts_like_formula(std::string_view cell) {
  const std::size_t start = cell.find_first_not_of('\'');
  return start != std::string_view::npos && cell.find_first_of("=+-@\t\r") == start;
}

std::string with_plain_punctuation(std::string_view text) {
  std::string plain(text);
  if (is_ascii(plain)) return plain;
  plain = with_replaced(plain, {"\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212", "\u00B7"}, "-");
  plain = with_replaced(plain, {"\u00A0", "\u2007", "\u2009", "\u202F", "\u3000"}, " ");
  plain = with_replaced(plain, {"\u200B", "\uFEFF"}, "");
  plain = with_replaced(plain, {"\u201C", "\u201D"}, "\"");
  plain = with_replaced(plain, {"\u2502"}, "|");
  plain = with_replaced(plain, {"\u066B"}, ".");
  // The signs of a run differ only in their last byte, and are in the order of ASCII's.
  const auto replace_run = [&plain](std::string sign, char first, char last) {
    for (char ascii = first; ascii <= last; ++ascii, ++sign.back())
      plain = with_replaced(std::move(plain), {sign}, {&ascii, 1});
  };
  replace_run("\uFF01", '!', '_');
  replace_run("\uFF40", '`', '~');
  replace_run("\u0660", '0', '9');
  replace_run("\u06F0", '0', '9');
  return plain;
}

std::vector<TextRow> delimited_rows(std::string_view text, char delimiter) {
  std::vector<TextRow> rows;
  std::size_t line = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t start = at;
    TextRow row{line, {take_cell(text, at, delimiter)}};
    while (at < text.size() && text[at] == delimiter) row.cells.push_back(take_cell(text, ++at, delimiter));
    line += 1 + static_cast<std::size_t>(std::ranges::count(text.substr(start, at - start), '\n'));
    if (row.cells.size() > 1 || !row.cells.front().empty()) rows.push_back(std::move(row));
  }
  if (delimiter == '|') drop_outer_bars(rows);
  return rows;
}

bool is_ruling(const TextRow& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return cell.find_first_not_of("-=_+: ") == std::string::npos ||
           (cell.starts_with("```") && cell.find(' ') == std::string::npos) || cell.starts_with("sep=");
  });
}

std::optional<std::string> plain_text(std::string_view text) {
  if (std::ranges::any_of(text, [](char byte) { return static_cast<unsigned char>(byte) < '\t'; })) return std::nullopt;
  if (text.starts_with("\uFEFF")) text.remove_prefix(std::string_view("\uFEFF").size());
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  return with_replaced(std::string(text), {"\r\n", "\r"}, "\n");
}

}  // namespace terrain
