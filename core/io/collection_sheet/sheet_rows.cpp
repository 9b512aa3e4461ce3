#include "core/io/collection_sheet/sheet_rows.h"

#include <fmt/format.h>
#include <set>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/collection_sheet/sheet_columns.h"

namespace terrain {
namespace {

/// The text without the empty rows at its end, of which a spreadsheet may save a million.
std::string_view written_part(std::string_view text, std::string_view source) {
  // There is room in these for titles, spacing and columns of the players' own.
  constexpr std::ptrdiff_t kMostLines = 20'000;
  constexpr std::ptrdiff_t kMostCells = 1'000'000;
  text = text.substr(0, text.find('\n', text.find_last_not_of(",;|\t\n \"") + 1));
  const auto parts_cells = [](char sign) { return sign == ',' || sign == ';' || sign == '|' || sign == '\t'; };
  if (std::ranges::count(text, '\n') > kMostLines || std::ranges::count_if(text, parts_cells) > kMostCells)
    throw FileError(
        fmt::format("{}: it has too many cells for a collection. The limit is {} rows.", source, limits::kPieces));
  return text;
}

/// A cell on one line, with nothing in it that a terminal would obey.
std::string plain_cell(std::string_view cell) {
  // What is longer than any name is refused for its length, or is a note that does not count.
  const std::string plain = with_replaced(without_controls(cell.substr(0, 8 * limits::kNameLength)), {"\u00A0"}, " ");
  return std::string(trimmed(plain));
}

std::vector<TextRow> tidied(std::vector<TextRow> rows) {
  std::erase_if(rows, is_ruling);
  for (TextRow& row : rows) std::ranges::transform(row.cells, row.cells.begin(), plain_cell);
  return rows;
}

/// The place of the row that looks most like headings, of those that come before the first piece, and its score.
std::pair<std::size_t, int> likeliest_headings(const std::vector<TextRow>& rows, const KindFinder& kinds) {
  constexpr std::size_t kMostTitleRows = 100;
  std::pair<std::size_t, int> best{0, 0};
  for (std::size_t index = 0; index < std::min(rows.size(), kMostTitleRows); ++index) {
    const std::vector<std::string>& cells = rows[index].cells;
    const int score = heading_score(rows[index]);
    // "Area terrain, counts as cover" has the words of headings, and is a piece.
    const bool is_piece = score > 0 && score < kPlainHeadings && kinds.spoken_of(cells.front()) &&
                          !heading_rank("count", squeezed(cells.back()));
    if (score > best.second && !is_piece) best = {index, score};
    if (best.second > 0 && index > best.first && has_number(rows[index]) && rows[index].written_columns().size() > 2)
      break;
  }
  return best;
}

std::vector<SheetNote> swallowed_lines(std::string_view text, const std::vector<TextRow>& rows) {
  std::set<std::size_t> begun;
  for (const TextRow& row : rows) begun.insert(row.line);
  std::vector<SheetNote> notes;
  for (std::size_t number = 0; const std::string_view line : split(text, '\n')) {
    ++number;
    if (!begun.contains(number) && line.find_first_not_of("-=_+*:,;|\"\t ") != std::string_view::npos &&
        !is_ruling({number, {std::string(trimmed(line))}}))
      notes.push_back(
          {number, "Left out, as it lies within a quote mark that opens on a line above", plain_cell(line)});
  }
  return notes;
}

}  // namespace

SheetCells sheet_cells(std::string_view written, std::string_view source, const KindFinder& kinds) {
  if (written.size() > limits::kTextBytes) refuse_as_too_large(source);
  const std::optional<std::string> whole = plain_text(written);
  if (!whole) throw FileError(source, "this is not text. Save the sheet as CSV.");
  const std::string_view text = written_part(*whole, source);
  std::string delimiters = "\t;,|";
  std::erase_if(delimiters, [text](char delimiter) { return text.find(delimiter) == std::string_view::npos; });
  const auto score_of = [&](std::vector<TextRow> cut) {
    return likeliest_headings(tidied(std::move(cut)), kinds).second;
  };
  std::vector<TextRow> rows;
  if (!delimiters.empty()) rows = tidied(delimited_rows(text, best_delimiter(text, delimiters, score_of)));
  const auto [headings, score] = likeliest_headings(rows, kinds);
  if (score == 0) rows = tidied(bare_list_rows(text, kinds));
  if (rows.empty()) {
    throw FileError(
        source,
        "there is no list of terrain here. Give a name in English and a count on each line, or the headings Name, "
        "Kind, Count, Width and Depth.");
  }
  return {rows, headings, score == 0, swallowed_lines(text, rows)};
}

}  // namespace terrain
