#include "core/io/typed_grid/grid_finder.h"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace terrain {
namespace {

/// A comment, or a line drawn across a table.
bool is_decoration(const TextRow& row) {
  if (row.cells.front().starts_with('#') || row.cells.front().starts_with("//")) return true;
  const auto is_line = [](const std::string& cell) { return cell.find_first_not_of("-=:+_") == std::string::npos; };
  const auto is_long = [](const std::string& cell) {
    return cell.size() >= 3 || cell.find_first_of(":=") != std::string::npos;
  };
  return std::ranges::all_of(row.cells, is_line) && std::ranges::any_of(row.cells, is_long);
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
  [[noreturn]] void refuse(std::string_view cause) const { throw FileError(source_, cause); }

  [[nodiscard]] RowType type_of(const TextRow& row) const { return type_of_row(row, words_); }

  /// Notes where the column letters stand, and drops them and any title above.
  void take_heading() {
    const auto letters_in = [this](const TextRow& row) { return labelled_columns(row, 'a', static_cast<int>(width_)); };
    const auto letters = std::ranges::find_if(rows_, [&](const TextRow& row) { return !letters_in(row).empty(); });
    if (letters == rows_.end()) return;
    heading_ = letters_in(*letters);
    heading_length_ = letters->cells.size();
    // The letters may stand under the grid, or a second grid may follow the first.
    const bool is_under_grid = std::any_of(rows_.begin(), letters, [this](const TextRow& row) {
      return row.cells.size() >= width_ && row.written_columns().size() > 1 && type_of(row) == RowType::Terrain;
    });
    rows_.erase(is_under_grid ? letters : rows_.begin(), letters + 1);
  }

  bool keep_numbered_rows() {
    std::vector<TextRow> numbered;
    std::optional<std::size_t> stray_line;
    for (const TextRow& row : rows_) {
      const RowType type = type_of(row);
      if (row_label(row).number > 0 && (type != RowType::Text || row.cells.size() > width_)) {
        numbered.push_back(row);
      } else if (type == RowType::Terrain && row.cells.size() >= width_ && has_piece(row, words_)) {
        stray_line = row.line;
      }
    }
    if (numbered.size() < 2) return false;
    if (stray_line) refuse(fmt::format("line {} has terrain but no row number, as the other rows have.", *stray_line));
    if (numbered.size() != height_) refuse_row_count(numbered.size());
    rows_.assign(height_, {});
    for (TextRow& row : numbered) {
      const RowLabel label = row_label(row);
      if (label.number > height_ || !rows_[label.number - 1].cells.empty()) {
        refuse(fmt::format("line {} is numbered {}, but the rows must be 1 to {}, once each.", row.line, label.number,
                           height_));
      }
      row.cells[label.first_square - 1].clear();
      first_column_ = std::max(first_column_, label.first_square);
      rows_[label.number - 1] = std::move(row);
    }
    return true;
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
    const std::vector<std::size_t> filled = filtered(indices_of(rows_), [this](std::size_t index) {
      return rows_[index].cells.size() > 1 && type_of(rows_[index]) == RowType::Terrain;
    });
    if (filled.empty()) {
      std::erase_if(rows_, [this](const TextRow& row) { return type_of(row) != RowType::Blank; });
      if (rows_.size() != height_) refuse_row_count(0);
      return;
    }
    std::size_t first = filled.front();
    std::size_t last = filled.back();
    // Where rows are missing, a full line of other words beside the grid is a row with mistakes in it.
    const auto is_botched = [this, length = rows_[first].cells.size()](std::size_t index) {
      return index < rows_.size() && type_of(rows_[index]) == RowType::Text && rows_[index].cells.size() == length;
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
      return type_of(row) == RowType::Blank || (type_of(row) == RowType::Text && row.cells.size() < width_ - 1);
    });
    if (rows_.size() < height_) refuse_row_count(all);
    if (rows_.size() > height_ && !heading_.empty() && !has_piece(rows_.front(), words_)) rows_.erase(rows_.begin());
  }

  [[nodiscard]] std::size_t start_among_blank_rows(std::size_t first, std::size_t last) const {
    std::size_t lowest = first;
    std::size_t highest = last;
    while (lowest > 0 && type_of(rows_[lowest - 1]) == RowType::Blank) --lowest;
    while (highest + 1 < rows_.size() && type_of(rows_[highest + 1]) == RowType::Blank) ++highest;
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
    const std::vector<std::size_t> lengths = mapped(rows_, [](const TextRow& row) { return row.cells.size(); });
    const std::size_t commonest =
        std::ranges::max(lengths, {}, [&lengths](std::size_t length) { return std::ranges::count(lengths, length); });
    const std::size_t plain = first_column_ + width_;
    const std::size_t expected = is_among(plain, lengths) ? plain : std::max(commonest, plain);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      if (lengths[index] != expected)
        refuse_length(index, lengths[index] - std::min(lengths[index], first_column_), expected - first_column_);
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
      for (const std::size_t column : rows_[index].written_columns()) {
        if (const std::string& cell = rows_[index].cells[column];
            !is_among(column, columns) && words_.read_valued(cell))
          refuse(fmt::format("row {} has {} under no column letter.", index + 1, in_quotes(cell)));
      }
    }
    return columns;
  }

  [[nodiscard]] std::vector<std::size_t> unheaded_columns() const {
    const std::size_t length = rows_.front().cells.size();
    std::size_t first = length;
    std::size_t last = 0;
    for (const TextRow& row : rows_) {
      for (const std::size_t column : row.written_columns()) {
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

std::vector<std::string> find_grid(std::vector<TextRow> rows, std::string_view source, Grid grid,
                                   const TerrainWords& words) {
  return GridFinder(std::move(rows), source, grid, words).cells();
}

}  // namespace terrain
