#include "core/io/text/text_rows.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/find.h"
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
  return std::string(trimmed(is_quoted ? text.substr(start + 1, quote - start - 1) : text.substr(start, at - start)));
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

/// The ASCII sign for the full-width one or the Arabic digit that the text starts with, and its length in bytes.
std::optional<std::pair<char, std::size_t>> ascii_twin(std::string_view text) {
  struct Run {
    std::string_view first;
    std::string_view last;
    char ascii;
  };
  // The signs of a run differ only in their last byte.
  constexpr std::array<Run, 5> kRuns{{{"\uFF01", "\uFF3F", '!'},
                                      {"\uFF40", "\uFF5E", '`'},
                                      {"\u0660", "\u0669", '0'},
                                      {"\u06F0", "\u06F9", '0'},
                                      {"\u066B", "\u066B", '.'}}};
  for (const Run& run : kRuns) {
    const std::string_view sign = text.substr(0, run.first.size());
    if (sign.size() == run.first.size() && sign >= run.first && sign <= run.last)
      return std::pair{static_cast<char>(run.ascii + (sign.back() - run.first.back())), sign.size()};
  }
  return std::nullopt;
}

}  // namespace

bool starts_like_formula(std::string_view cell) {
  const std::size_t start = cell.find_first_not_of('\'');
  return start != std::string_view::npos && cell.find_first_of("=+-@\t\r") == start;
}

std::string with_plain_punctuation(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 17> kPlain{{{"\u2010", "-"},
                                                                                  {"\u2011", "-"},
                                                                                  {"\u2012", "-"},
                                                                                  {"\u2013", "-"},
                                                                                  {"\u2014", "-"},
                                                                                  {"\u2212", "-"},
                                                                                  {"\u00B7", "-"},
                                                                                  {"\u00A0", " "},
                                                                                  {"\u2007", " "},
                                                                                  {"\u2009", " "},
                                                                                  {"\u202F", " "},
                                                                                  {"\u3000", " "},
                                                                                  {"\u200B", ""},
                                                                                  {"\uFEFF", ""},
                                                                                  {"\u201C", "\""},
                                                                                  {"\u201D", "\""},
                                                                                  {"\u2502", "|"}}};
  std::string plain;
  while (!text.empty()) {
    const bool is_ascii = static_cast<unsigned char>(text.front()) < 0x80;
    if (const std::optional<std::pair<char, std::size_t>> twin = is_ascii ? std::nullopt : ascii_twin(text)) {
      plain += twin->first;
      text.remove_prefix(twin->second);
      continue;
    }
    const auto* const found =
        is_ascii ? nullptr : find_where(kPlain, [text](const auto& pair) { return text.starts_with(pair.first); });
    plain += found == nullptr ? text.substr(0, 1) : found->second;
    text.remove_prefix(found == nullptr ? 1 : found->first.size());
  }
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

std::optional<std::string> plain_text(std::string_view text) {
  if (std::ranges::any_of(text, [](char byte) { return static_cast<unsigned char>(byte) < '\t'; })) return std::nullopt;
  if (text.starts_with("\uFEFF")) text.remove_prefix(std::string_view("\uFEFF").size());
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text.substr(i + 1).starts_with('\n')) continue;
    plain += text[i] == '\r' ? '\n' : text[i];
  }
  return plain;
}

}  // namespace terrain
