#include "core/io/typed_grid/grid_rows.h"

#include "core/base/text.h"

namespace terrain {
namespace {

/// "2", "2." or "Row 2" as "2"; "**B**" or "Column B" as "b".
std::string bare_label(std::string_view cell) {
  std::string label = without_signs(lower_case(cell), " .:)*");
  for (const std::string_view word : {"row", "column", "col"}) {
    if (label.starts_with(word)) label.erase(0, word.size());
  }
  return label;
}

/// The first column that has anything in it, or else the row's length.
std::size_t first_written(const TextRow& row) {
  return static_cast<std::size_t>(std::ranges::find_if_not(row.cells, &std::string::empty) - row.cells.begin());
}

/// Cuts a line at blanks, keeping together the words of a name such as "Dense jungle" or "E + C".
std::vector<std::string> spaced_cells(std::string line, const TerrainWords& words) {
  constexpr std::size_t kMostWordsInCell = 9;
  std::ranges::replace(line, '\t', ' ');
  std::vector<std::string_view> tokens = split_words(line);
  if (tokens.size() > 1 && lower_case(tokens.front()) == "row") tokens.erase(tokens.begin());
  std::vector<std::string> cells;
  for (std::size_t first = 0; first < tokens.size();) {
    std::string phrase(tokens[first]);
    std::string cell = phrase;
    std::size_t taken = 1;
    for (std::size_t more = 1; more < kMostWordsInCell && first + more < tokens.size(); ++more) {
      // Two blanks or more part the cells, and so does a dash or a dot that stands alone.
      const std::string_view previous = tokens[first + more - 1];
      const std::string_view token = tokens[first + more];
      if (token.data() - previous.data() > static_cast<std::ptrdiff_t>(previous.size()) + 1) break;
      if (words.read(token) == Contents{} || words.read(previous) == Contents{}) break;
      const bool may_join = words.is_one_name(phrase, token);
      phrase.append(" ").append(token);
      if (may_join && words.read(phrase)) {
        cell = phrase;
        taken = more + 1;
      }
    }
    cells.push_back(std::move(cell));
    first += taken;
  }
  return cells;
}

std::vector<TextRow> spaced_rows(std::string_view text, const TerrainWords& words) {
  std::vector<TextRow> rows;
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    TextRow row{++number, spaced_cells(std::string(line), words)};
    if (!row.cells.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

/// Editors trim the tabs from the ends of lines. Where blanks stand for empty squares, that takes cells with it.
std::vector<TextRow> with_trimmed_tabs_restored(std::vector<TextRow> rows, Grid grid, const TerrainWords& words) {
  std::size_t longest = static_cast<std::size_t>(grid.columns);
  for (const TextRow& row : rows) {
    if (row.cells.back().empty() || is_among("-", row.cells)) return rows;
    longest = std::max(longest, row.cells.size());
  }
  for (TextRow& row : rows) {
    if (row.cells.size() > 1 || words.read(row.cells.front())) row.cells.resize(longest);
  }
  return rows;
}

/// The longest row that starts with each of A, B, C and so on, for as far as the letters go.
std::vector<TextRow*> lettered_rows(std::vector<TextRow>& rows, int most) {
  std::vector<TextRow*> lettered;
  for (int letter = 0; letter < most; ++letter) {
    TextRow* longest = nullptr;
    for (TextRow& row : rows) {
      if (row.cells.size() > (longest != nullptr ? longest->cells.size() : 3) &&
          bare_label(row.cell(first_written(row))) == lower_case(column_name(letter)))
        longest = &row;
    }
    if (longest == nullptr) break;
    lettered.push_back(longest);
  }
  return lettered;
}

/// Gives a grid with lettered rows and numbered columns the usual labels. One with a row for each of the board's
/// columns is turned, so that B3 is still B3. Any other rows stay as they are.
std::vector<TextRow> with_numbered_rows(std::vector<TextRow> rows, Grid grid) {
  const std::vector<TextRow*> lettered = lettered_rows(rows, grid.columns);
  if (std::ssize(lettered) < grid.rows) return rows;
  const auto heading_of = [&rows](int count) {
    return std::ranges::find_if(rows,
                                [count](const TextRow& row) { return !labelled_columns(row, '1', count).empty(); });
  };
  const auto heading = heading_of(grid.columns);
  const auto short_heading = heading_of(grid.rows);
  if (heading == rows.end() && short_heading != rows.end() && std::ssize(lettered) == grid.columns) {
    const std::vector<std::size_t> columns = labelled_columns(*short_heading, '1', grid.rows);
    std::vector<TextRow> turned(columns.size());
    for (const TextRow* row : lettered) {
      const std::size_t first = first_written(*row) + 1;
      for (std::size_t index = 0; index < columns.size(); ++index) {
        const std::size_t place = first + columns[index] - std::ranges::min(columns);
        if (row->cells.size() != first + columns.size() || place >= row->cells.size()) return rows;
        turned[index].cells.push_back(row->cells[place]);
      }
    }
    return turned;
  }
  for (int number = 0; TextRow * row : std::views::take(lettered, grid.rows))
    row->cells[first_written(*row)] = std::to_string(++number);
  if (heading == rows.end()) return rows;
  for (int letter = 0; const std::size_t column : labelled_columns(*heading, '1', grid.columns))
    heading->cells[column] = column_name(letter++);
  return rows;
}

}  // namespace

RowType type_of_row(const TextRow& row, const TerrainWords& words) {
  std::vector<std::size_t> written = row.written_columns();
  if (row_label(row).number > 0) written.erase(written.begin());
  if (written.empty()) return RowType::Blank;
  const std::ptrdiff_t known =
      std::ranges::count_if(written, [&](std::size_t at) { return words.read_valued(row.cells[at]).has_value(); });
  // One word alone in a row of cells is a title, unless it looks like a slip of the finger.
  const bool is_slip = written.size() == 1 && row.cells.size() > 2 &&
                       (written.front() > 0 || row.cells[0].size() <= 3 || words.likely_meaning(row.cells[0]));
  return is_slip || 2 * static_cast<std::size_t>(known) >= written.size() ? RowType::Terrain : RowType::Text;
}

bool has_piece(const TextRow& row, const TerrainWords& words) {
  return std::ranges::any_of(row.cells, [&words](const std::string& cell) { return words.is_piece(cell); });
}

RowLabel row_label(const TextRow& row) {
  const std::string label = bare_label(row.cell(first_written(row)));
  if (row.cells.size() < 2 || label.size() != 1 || label[0] < '1' || label[0] > '9') return {};
  return {static_cast<std::size_t>(label[0] - '0'), first_written(row) + 1};
}

std::vector<std::size_t> labelled_columns(const TextRow& row, char first, int count) {
  const std::vector<std::string> labels = mapped(row.cells, bare_label);
  std::vector<std::size_t> columns;
  for (std::string label(1, first); std::ssize(columns) < count; ++label.front()) {
    if (std::ranges::count(labels, label) != 1) return {};
    columns.push_back(static_cast<std::size_t>(std::ranges::find(labels, label) - labels.begin()));
  }
  return columns;
}

std::vector<std::vector<TextRow>> cuttings_of(std::string_view text, Grid grid, const TerrainWords& words) {
  const auto grid_rows_in = [&words](const std::vector<TextRow>& rows) {
    return std::ranges::count_if(rows, [&words](const TextRow& row) {
      return row.cells.size() >= 3 && type_of_row(row, words) != RowType::Text;
    });
  };
  const char delimiter = best_delimiter(text, "|\t;,", grid_rows_in);
  std::vector<TextRow> rows = delimited_rows(text, delimiter);
  const std::vector<TextRow> spaced = with_numbered_rows(spaced_rows(text, words), grid);
  if (grid_rows_in(rows) < 2) return {spaced};
  if (delimiter == '\t') rows = with_trimmed_tabs_restored(std::move(rows), grid, words);
  // Tabs may only line the columns up, and the commas may be those of a key. A grid with something written in every
  // square reads the same either way.
  return {with_numbered_rows(std::move(rows), grid), spaced};
}

}  // namespace terrain
