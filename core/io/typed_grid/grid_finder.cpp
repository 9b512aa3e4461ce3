#include "core/io/typed_grid/grid_finder.h"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace terrain {
namespace {

std::vector<std::size_t> written_columns(const TextRow& row) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (!row.cells[column].empty()) columns.push_back(column);
  }
  return columns;
}

/// "2", "2." or "Row 2" as "2"; "**B**" or "Column B" as "b".
std::string bare_label(std::string_view cell) {
  std::string label = lower_case(cell);
  std::erase_if(label, [](char letter) { return std::string_view(" .:)*").find(letter) != std::string_view::npos; });
  for (const std::string_view word : {"row", "column", "col"}) {
    if (label.starts_with(word)) label.erase(0, word.size());
  }
  return label;
}

struct RowNumber {
  int number;
  std::size_t column;
};

std::optional<RowNumber> number_of(const TextRow& row) {
  const std::vector<std::size_t> written = written_columns(row);
  if (written.empty() || row.cells.size() < 2) return std::nullopt;
  const std::string label = bare_label(row.cells[written.front()]);
  if (label.size() != 1 || label[0] < '1' || label[0] > '9') return std::nullopt;
  return RowNumber{label[0] - '0', written.front()};
}

/// A comment, or a line drawn across a table.
bool is_decoration(const TextRow& row) {
  if (row.cells.front().starts_with('#') || row.cells.front().starts_with("//")) return true;
  const auto is_line = [](const std::string& cell) { return cell.find_first_not_of("-=:+_") == std::string::npos; };
  const auto is_long = [](const std::string& cell) {
    return cell.size() >= 3 || cell.find_first_of(":=") != std::string::npos;
  };
  return std::ranges::all_of(row.cells, is_line) && std::ranges::any_of(row.cells, is_long);
}

std::vector<std::string> spaced_cells(std::string line, const TerrainWords& words) {
  constexpr std::size_t kMostWordsInCell = 9;
  std::ranges::replace(line, '\t', ' ');
  std::vector<std::string_view> tokens = split(line, ' ');
  std::erase(tokens, std::string_view());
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

/// The longest row that starts with each of A, B, C and so on, for as far as the letters go.
std::vector<TextRow*> lettered_rows(std::vector<TextRow>& rows, int most) {
  std::vector<TextRow*> lettered;
  for (int letter = 0; letter < most; ++letter) {
    TextRow* longest = nullptr;
    for (TextRow& row : rows) {
      const std::vector<std::size_t> written = written_columns(row);
      if (row.cells.size() > (longest != nullptr ? longest->cells.size() : 3) && !written.empty() &&
          bare_label(row.cells[written.front()]) == lower_case(column_name(letter)))
        longest = &row;
    }
    if (longest == nullptr) break;
    lettered.push_back(longest);
  }
  return lettered;
}

/// The columns of the numbers 1 to `count`, where the row has each of them once.
std::vector<std::size_t> numbered_columns(const TextRow& row, int count) {
  std::vector<std::size_t> columns;
  for (int number = 1; number <= count; ++number) {
    const std::string label = std::to_string(number);
    if (std::ranges::count(row.cells, label, bare_label) != 1) return {};
    columns.push_back(static_cast<std::size_t>(std::ranges::find(row.cells, label, bare_label) - row.cells.begin()));
  }
  return columns;
}

class GridFinder {
 public:
  GridFinder(std::vector<TextRow> rows, std::string_view source, Grid grid, const TerrainWords& words)
      : rows_(std::move(rows)),
        source_(source),
        height_(static_cast<std::size_t>(grid.rows)),
        width_(static_cast<std::size_t>(grid.columns)),
        words_(words) {}

  std::vector<std::string> cells() {
    std::erase_if(rows_, is_decoration);
    take_heading();
    if (!keep_numbered_rows()) keep_unnumbered_rows();
    check_row_lengths();
    const std::vector<std::size_t> columns = heading_.empty() ? unheaded_columns() : headed_columns();
    std::vector<std::string> found;
    for (const TextRow& row : rows_) {
      for (const std::size_t column : columns) found.push_back(row.cells[column]);
    }
    return found;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const { throw FileError(fmt::format("{}: {}", source_, cause)); }

  [[nodiscard]] RowType type_at(std::size_t index) const { return type_of_row(rows_[index], words_); }

  /// Notes where the column letters stand, and drops them and any title above.
  void take_heading() {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      std::vector<std::string> labels;
      for (const std::string& cell : rows_[index].cells) labels.push_back(bare_label(cell));
      std::vector<std::size_t> columns;
      for (std::size_t letter = 0; letter < width_; ++letter) {
        const std::string name = lower_case(column_name(static_cast<int>(letter)));
        if (std::ranges::count(labels, name) != 1) break;
        columns.push_back(static_cast<std::size_t>(std::ranges::find(labels, name) - labels.begin()));
      }
      if (columns.size() < width_) continue;
      heading_ = columns;
      heading_length_ = labels.size();
      rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(index));
      // The letters may stand under the grid, or a second grid may follow the first.
      const auto above = rows_.begin() + static_cast<std::ptrdiff_t>(index);
      const auto is_grid_row = [this](const TextRow& row) {
        return row.cells.size() >= width_ && written_columns(row).size() > 1 &&
               type_of_row(row, words_) == RowType::Terrain;
      };
      if (std::none_of(rows_.begin(), above, is_grid_row)) rows_.erase(rows_.begin(), above);
      return;
    }
  }

  bool keep_numbered_rows() {
    std::vector<TextRow> numbered;
    std::optional<std::size_t> stray_line;
    for (const TextRow& row : rows_) {
      const RowType type = type_of_row(row, words_);
      if (number_of(row) && (type != RowType::Text || row.cells.size() > width_)) {
        numbered.push_back(row);
      } else if (type == RowType::Terrain && row.cells.size() >= width_ && holds_a_piece(row)) {
        stray_line = row.line;
      }
    }
    if (numbered.size() < 2) return false;
    if (stray_line) refuse(fmt::format("line {} has terrain but no row number, as the other rows have.", *stray_line));
    if (numbered.size() != height_) refuse_row_count(numbered.size());
    rows_.assign(height_, {});
    for (TextRow& row : numbered) {
      const RowNumber label = number_of(row).value_or(RowNumber{0, 0});
      const auto index = static_cast<std::size_t>(label.number - 1);
      if (index >= height_ || !rows_[index].cells.empty()) {
        refuse(fmt::format("line {} is numbered {}, but the rows must be 1 to {}, once each.", row.line, label.number,
                           height_));
      }
      row.cells[label.column].clear();
      first_column_ = std::max(first_column_, label.column + 1);
      rows_[index] = std::move(row);
    }
    return true;
  }

  [[nodiscard]] bool holds_a_piece(const TextRow& row) const {
    return std::ranges::any_of(
        row.cells, [this](const std::string& cell) { return !words_.read_valued(cell).value_or(Contents{}).empty(); });
  }

  [[noreturn]] void refuse_row_count(std::size_t count) const {
    if (count == 0)
      refuse(fmt::format("there is no saved plan here, and no grid of {} rows by {} cells.", height_, width_));
    std::string_view advice = count >= 2 * height_ ? " If that is two boards, keep one." : "";
    if (count < height_) advice = count == 1 ? " Put each row on a line of its own." : " Write - in each empty square.";
    refuse(fmt::format("the grid has {}, not {}.{}", counted(count, "row"), height_, advice));
  }

  /// The start of the one run of `size` that covers `first` to `last` and stays within `lowest` to `highest`.
  static std::optional<std::size_t> only_run(std::size_t size, std::size_t first, std::size_t last, std::size_t lowest,
                                             std::size_t highest) {
    const std::size_t earliest = std::max(lowest, last + 1 >= size ? last + 1 - size : 0);
    const std::size_t latest = std::min(first, highest + 1 - size);
    return earliest == latest ? std::optional(earliest) : std::nullopt;
  }

  void keep_unnumbered_rows() {
    std::vector<std::size_t> filled;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      if (rows_[index].cells.size() > 1 && type_at(index) == RowType::Terrain) filled.push_back(index);
    }
    if (filled.empty()) {
      std::erase_if(rows_, [this](const TextRow& row) { return type_of_row(row, words_) != RowType::Blank; });
      if (rows_.size() != height_) refuse_row_count(0);
      return;
    }
    std::size_t first = filled.front();
    std::size_t last = filled.back();
    // Where rows are missing, a full line of other words beside the grid is a row with mistakes in it.
    const auto is_botched = [this, length = rows_[first].cells.size()](std::size_t index) {
      return index < rows_.size() && type_at(index) == RowType::Text && rows_[index].cells.size() == length;
    };
    while (last - first + 1 < height_ && is_botched(last + 1)) ++last;
    while (last - first + 1 < height_ && first > 0 && is_botched(first - 1)) --first;
    if (last - first + 1 < height_) {
      first = start_among_blank_rows(first, last);
      last = first + height_ - 1;
    }
    rows_ = {rows_.begin() + static_cast<std::ptrdiff_t>(first), rows_.begin() + static_cast<std::ptrdiff_t>(last) + 1};
    if (rows_.size() > height_) drop_spacers();
    if (rows_.size() != height_) refuse_row_count(rows_.size());
  }

  /// Blank rows and one-word captions between the halves, or the dashes under a Markdown heading.
  void drop_spacers() {
    const std::size_t all = rows_.size();
    std::erase_if(rows_, [this](const TextRow& row) {
      const RowType type = type_of_row(row, words_);
      return type == RowType::Blank || (type == RowType::Text && row.cells.size() < width_ - 1);
    });
    if (rows_.size() < height_) refuse_row_count(all);
    if (rows_.size() > height_ && !heading_.empty() && !holds_a_piece(rows_.front())) rows_.erase(rows_.begin());
  }

  [[nodiscard]] std::size_t start_among_blank_rows(std::size_t first, std::size_t last) const {
    std::size_t lowest = first;
    std::size_t highest = last;
    while (lowest > 0 && type_at(lowest - 1) == RowType::Blank) --lowest;
    while (highest + 1 < rows_.size() && type_at(highest + 1) == RowType::Blank) ++highest;
    if (highest - lowest + 1 < height_) refuse_row_count(highest - lowest + 1);
    const std::optional<std::size_t> start = only_run(height_, first, last, lowest, highest);
    // A blank row under a title may be a margin, as a spreadsheet leaves out the empty rows at the end.
    const bool may_be_margin = start && *start < first && lowest > 0 && heading_.empty();
    if (!start || may_be_margin) {
      refuse(
          "the blank rows could be margins or empty rows of the board. Number the rows, or write - in empty squares.");
    }
    return *start;
  }

  void check_row_lengths() const {
    // The rows agree with each other, or else each must be just as long as the grid is wide.
    const auto usual = [this](const TextRow& row) {
      return std::ranges::count(rows_, row.cells.size(), [](const TextRow& other) { return other.cells.size(); });
    };
    const std::size_t commonest = std::ranges::max_element(rows_, {}, usual)->cells.size();
    const bool is_plain =
        std::ranges::any_of(rows_, [this](const TextRow& row) { return row.cells.size() == first_column_ + width_; });
    const std::size_t expected = is_plain ? first_column_ + width_ : std::max(commonest, first_column_ + width_);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      const std::size_t length = rows_[index].cells.size();
      if (length != expected) refuse_length(index, length - std::min(length, first_column_), expected - first_column_);
    }
  }

  [[noreturn]] void refuse_length(std::size_t index, std::size_t length, std::size_t expected) const {
    refuse(fmt::format("row {} has {}, not {}. {}", index + 1, counted(length, "cell"), expected,
                       length < expected ? "Write - in each empty square."
                                         : "Take out any remark, and put a name with a comma in it in quotes."));
  }

  [[nodiscard]] std::vector<std::size_t> headed_columns() const {
    // Where blanks part the cells, the heading has no cell above the row numbers.
    const std::size_t leftmost = std::ranges::min(heading_);
    const std::size_t length = rows_.front().cells.size();
    std::vector<std::size_t> columns = heading_;
    for (std::size_t& column : columns) {
      if (leftmost < first_column_) column += first_column_ - leftmost;
      if (length == first_column_ + width_ && heading_length_ == leftmost + width_ && leftmost > first_column_) {
        column -= leftmost - first_column_;
      }
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      if (std::ranges::max(columns) >= length) refuse_length(index, length, std::ranges::max(columns) + 1);
      for (const std::size_t column : written_columns(rows_[index])) {
        const bool is_outside = std::ranges::find(columns, column) == columns.end();
        if (is_outside && words_.read_valued(rows_[index].cells[column])) {
          refuse(
              fmt::format("row {} has {} under no column letter.", index + 1, in_quotes(rows_[index].cells[column])));
        }
      }
    }
    return columns;
  }

  [[nodiscard]] std::vector<std::size_t> unheaded_columns() const {
    const std::size_t length = rows_.front().cells.size();
    std::size_t first = length;
    std::size_t last = 0;
    for (const TextRow& row : rows_) {
      for (const std::size_t column : written_columns(row)) {
        first = std::min(first, column);
        last = std::max(last, column);
      }
    }
    if (first < length && last - first + 1 > width_) {
      refuse(fmt::format("the grid has {} columns, not {}.", last - first + 1, width_));
    }
    const std::optional<std::size_t> start = only_run(width_, first, last, first_column_, length - 1);
    if (!start) {
      refuse(
          "the blank columns could be margins or empty columns of the board. Add column letters, or write - in empty "
          "squares.");
    }
    std::vector<std::size_t> columns(width_);
    std::iota(columns.begin(), columns.end(), *start);
    return columns;
  }

  std::vector<TextRow> rows_;
  std::string_view source_;
  std::size_t height_;
  std::size_t width_;
  const TerrainWords& words_;
  /// Where A, B, C and so on stand in the heading.
  std::vector<std::size_t> heading_;
  std::size_t heading_length_ = 0;
  /// The first column after the row numbers.
  std::size_t first_column_ = 0;
};

}  // namespace

std::optional<std::size_t> row_number_column(const TextRow& row) {
  const std::optional<RowNumber> number = number_of(row);
  return number ? std::optional(number->column) : std::nullopt;
}

RowType type_of_row(const TextRow& row, const TerrainWords& words) {
  std::vector<std::size_t> written = written_columns(row);
  if (number_of(row)) written.erase(written.begin());
  if (written.empty()) return RowType::Blank;
  const std::ptrdiff_t known =
      std::ranges::count_if(written, [&](std::size_t at) { return words.read_valued(row.cells[at]).has_value(); });
  // One word alone in a row of cells is a title, unless it looks like a slip of the finger.
  const bool is_slip = written.size() == 1 && row.cells.size() > 2 &&
                       (written.front() > 0 || row.cells[0].size() <= 3 || words.likely_meaning(row.cells[0]));
  return is_slip || 2 * static_cast<std::size_t>(known) >= written.size() ? RowType::Terrain : RowType::Text;
}

std::vector<std::string> find_grid(std::vector<TextRow> rows, std::string_view source, Grid grid,
                                   const TerrainWords& words) {
  return GridFinder(std::move(rows), source, grid, words).cells();
}

std::vector<TextRow> with_numbered_rows(std::vector<TextRow> rows, Grid grid) {
  const std::vector<TextRow*> lettered = lettered_rows(rows, grid.columns);
  if (std::ssize(lettered) < grid.rows) return rows;
  const auto heading_of = [&rows](int count) {
    return std::ranges::find_if(rows, [count](const TextRow& row) { return !numbered_columns(row, count).empty(); });
  };
  const auto heading = heading_of(grid.columns);
  const auto short_heading = heading_of(grid.rows);
  if (heading == rows.end() && short_heading != rows.end() && std::ssize(lettered) == grid.columns) {
    const std::vector<std::size_t> columns = numbered_columns(*short_heading, grid.rows);
    std::vector<TextRow> turned(columns.size());
    for (const TextRow* row : lettered) {
      const std::size_t first = written_columns(*row).front() + 1;
      if (row->cells.size() != first + columns.size()) return rows;
      for (std::size_t index = 0; index < columns.size(); ++index) {
        const std::size_t place = first + columns[index] - std::ranges::min(columns);
        if (place >= row->cells.size()) return rows;
        turned[index].cells.push_back(row->cells[place]);
      }
    }
    return turned;
  }
  for (int index = 0; index < grid.rows; ++index) {
    TextRow& row = *lettered[static_cast<std::size_t>(index)];
    row.cells[written_columns(row).front()] = std::to_string(index + 1);
  }
  int letter = 0;
  for (const std::size_t column :
       heading == rows.end() ? std::vector<std::size_t>() : numbered_columns(*heading, grid.columns))
    heading->cells[column] = column_name(letter++);
  return rows;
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

}  // namespace terrain
