#include "core/io/typed_grid/forum_post.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <span>

#include "core/base/text.h"

namespace terrain {
namespace {

std::string without_tags(std::string_view text) {
  constexpr std::size_t kLongestTag = 100;
  std::string plain;
  for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[')) {
    plain += text.substr(0, open);
    text.remove_prefix(open);
    const std::size_t close = text.substr(0, kLongestTag).find(']');
    const std::string tag = close == std::string_view::npos ? "" : lower_case(text.substr(1, close - 1));
    const std::size_t start = tag.starts_with('/') ? 1 : 0;
    const bool is_tag =
        is_one_of(tag.substr(start, tag.find_first_of("= ") - start),
                  {"quote", "code", "pre", "tt", "list", "*", "b", "u", "font", "size", "color", "table", "tr", "td"});
    plain += is_tag ? "" : "[";
    if (tag == "td" || tag == "/tr") plain += tag == "td" ? "|" : "|\n";
    text.remove_prefix(is_tag ? close + 1 : 1);
  }
  return plain.append(text);
}

std::string_view without_bullets(std::string_view line, bool dashes_are_bullets) {
  constexpr std::array<std::string_view, 8> kMarks{">", "•", "◦", "‣", "▪", "* ", "*\t", "+ "};
  while (true) {
    const std::string_view rest = line.substr(std::min(line.find_first_not_of(' '), line.size()));
    const std::string_view* mark = find_where(kMarks, [rest](std::string_view each) { return rest.starts_with(each); });
    if (mark == nullptr)
      return dashes_are_bullets && (rest.starts_with("- ") || rest.starts_with("-\t")) ? rest.substr(2) : line;
    line = rest.substr(mark->size());
  }
}

/// The line without a remark such as "<- my side", and with "[C][ ][S]" as "|C| |S|".
std::string bare_line(std::string_view line) {
  for (const std::string_view arrow : {" <-", "\t<-", "←"}) line = line.substr(0, line.find(arrow));
  const std::string_view boxes = trimmed(line);
  if (!boxes.starts_with('[') || !boxes.ends_with(']') || std::ranges::count(boxes, '[') < 3) return std::string(line);
  std::string barred;
  for (const std::string_view box : split(boxes.substr(1), '['))
    barred.append("|").append(box.substr(0, box.find(']')));
  return barred + '|';
}

/// The value of a cell that holds only a number, such as "+2" or "(-1)".
std::optional<int> number_in(std::string_view cell) {
  const ValuedCell split = split_value(cell);
  return trimmed(split.words).empty() ? split.value : std::nullopt;
}

bool is_nonzero(std::string_view cell) { return number_in(cell).value_or(0) != 0; }
bool is_signed(std::string_view cell) { return cell.find_first_of("+-(") != std::string_view::npos; }

class PostAnnotations {
 public:
  PostAnnotations(Grid grid, const TerrainWords& words)
      : height_(static_cast<std::size_t>(grid.rows)), width_(static_cast<std::size_t>(grid.columns)), words_(words) {}

  [[nodiscard]] std::vector<TextRow> removed_from(std::vector<TextRow> rows) {
    std::erase_if(rows, [this](const TextRow& row) { return is_key(row); });
    const auto first =
        std::ranges::find_if(rows, [this](const TextRow& row) { return is_grid_row(row) && has_piece(row, words_); });
    if (first != rows.end()) {
      first_square_ = row_label(*first).first_square;
      fold_value_rows(rows);
    }
    std::erase_if(rows, [this](const TextRow& row) { return is_totals(row); });
    for (TextRow& row : rows) fold_values_beside(row);
    drop_totals_beside(rows);
    return rows;
  }

 private:
  [[nodiscard]] int worth(const std::string& cell) const {
    return value_of(words_.read_valued(cell).value_or(Contents{}), words_.rules());
  }
  [[nodiscard]] bool is_grid_row(const TextRow& row) const {
    return row.cells.size() >= width_ && type_of_row(row, words_) == RowType::Terrain;
  }

  /// A line such as "C = cover", "HC, hard cover, +3" or "Key: C cover, S structure".
  [[nodiscard]] bool is_key(const TextRow& row) const {
    std::string line;
    for (const std::string& cell : row.cells) line += cell + ' ';
    if (is_one_of(lower_case(line.substr(0, line.find_first_of(" :"))), {"key", "legend"})) return true;
    // An equals sign before a number gives a value or a total. Before a word it explains a code.
    for (std::size_t sign = line.find_first_of("=:"); sign != std::string::npos;
         sign = line.find_first_of("=:", sign + 1)) {
      const std::string_view before = trimmed(std::string_view(line).substr(0, sign));
      const std::string_view after = trimmed(std::string_view(line).substr(sign + 1));
      if (!before.empty() && words_.read(before) && after.find_first_of("+-(0123456789") != 0) return true;
    }
    std::vector<std::string> named;
    for (const std::string& cell : row.cells) {
      if (!cell.empty() && words_.read_valued(cell)) named.push_back(lower_case(split_value(cell).words));
    }
    if (named.size() > 2 && named[1] == "-") named.erase(named.begin() + 1);
    // A code and then its name, where a row of the grid would spell its pieces in one way.
    const auto kind_of = [this](const std::string& cell) {
      return code_of(words_.read(cell).value_or(Contents{}), words_.rules());
    };
    return named.size() >= 2 && named.size() < width_ - 1 && named[1].size() > named[0].size() + 1 &&
           kind_of(named[0]) == kind_of(named[1]);
  }

  /// True for a row of numbers, dashes and blanks that is not an empty row of the grid with its number before it.
  [[nodiscard]] bool is_numbers(const TextRow& row) const {
    const auto is_other = [this](const std::string& cell) {
      return !number_in(cell) && words_.read(cell) != Contents{};
    };
    if (std::ranges::any_of(row.cells, is_other)) return false;
    const std::ptrdiff_t figures = std::ranges::count_if(row.cells, is_nonzero);
    const bool is_numbered =
        first_square_ > 0 && figures == 1 && row.cells.size() > width_ && row_label(row).first_square == first_square_;
    return figures > 0 && !is_numbered;
  }

  [[nodiscard]] bool is_totals(const TextRow& row) const {
    const std::string line = joined_text(row.cells, " ");
    const bool has_label = is_one_of(lower_case(line.substr(0, line.find_first_of(" :="))),
                                     {"top", "bottom", "left", "right", "total", "totals", "score", "scores"});
    return (has_label && !has_piece(row, words_)) || is_numbers(row);
  }

  /// Takes values from under the codes, where every row that has a piece has them.
  void fold_value_rows(std::vector<TextRow>& rows) const {
    std::vector<TextRow> folded;
    std::size_t grid_rows = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      TextRow& row = folded.emplace_back(rows[index]);
      grid_rows += is_grid_row(row) || is_empty_row(row) ? 1U : 0U;
      if (!is_grid_row(row) || !has_piece(row, words_)) continue;
      if (index + 1 == rows.size() || !is_numbers(rows[index + 1]) || !fold_under(row, rows[index + 1])) return;
      ++index;
    }
    // An empty row of the grid may have an empty row of values.
    for (std::size_t index = 1; index < folded.size() && grid_rows > height_; ++index) {
      if (!is_empty_row(folded[index - 1]) || !is_empty_row(folded[index])) continue;
      folded.erase(folded.begin() + static_cast<std::ptrdiff_t>(index));
      --grid_rows;
    }
    rows = std::move(folded);
  }

  [[nodiscard]] bool is_empty_row(const TextRow& row) const {
    return row.cells.size() >= width_ && !has_piece(row, words_) && type_of_row(row, words_) != RowType::Text;
  }

  /// Returns false where there is not one value for each piece that is worth any.
  [[nodiscard]] bool fold_under(TextRow& row, const TextRow& under) const {
    const std::vector<std::string> values = filtered(under.cells, is_nonzero);
    std::size_t next = 0;
    for (std::string& cell : row.cells) {
      if (worth(cell) == 0) continue;
      if (next == values.size()) return false;
      cell += ' ' + values[next++];
    }
    return next == values.size();
  }

  void fold_values_beside(TextRow& row) const {
    const std::size_t first = row_label(row).first_square;
    std::vector<std::string>& cells = row.cells;
    bool is_in_pairs = cells.size() == first + (2 * width_);
    for (std::size_t index = first + 1; index < cells.size(); index += 2)
      is_in_pairs = is_in_pairs && (number_in(cells[index]) || cells[index].empty());
    if (!is_in_pairs && std::count(cells.begin() + static_cast<std::ptrdiff_t>(first), cells.end(), "") > 0) return;
    for (std::size_t index = first + 1; index < cells.size() && cells.size() > first + width_; ++index) {
      const std::string& code = cells[index - 1];
      const std::optional<int> value = number_in(cells[index]);
      const bool is_last = index + 1 == cells.size();
      // A number at the end of a row is its total, unless it is what the last piece is worth.
      const bool is_its_value = value && words_.read(code) &&
                                (value == worth(code) ? words_.is_piece(code) || is_signed(cells[index]) ||
                                                            cells.size() >= first + (2 * width_)
                                                      : is_signed(cells[index]) && !is_last);
      if (!is_in_pairs && !is_its_value) continue;
      if (words_.is_piece(code) && value) cells[index - 1] += ' ' + cells[index];
      cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }

  /// Cuts off what follows the last square, as in "C - - HC -   Top: 7".
  void drop_totals_beside(std::vector<TextRow>& rows) const {
    std::size_t end = 0;
    for (TextRow row : rows) {
      const std::size_t least = row_label(row).first_square + width_;
      bool has_total = false;
      for (; row.cells.size() > least && (row.cells.back().empty() || !words_.read_valued(row.cells.back()));
           row.cells.pop_back())
        has_total = has_total || row.cells.back().find_first_of(kDigits) != std::string::npos;
      if (has_total && is_grid_row(row)) end = std::max(end, row.cells.size());
    }
    const auto is_square = [this](const std::string& cell) { return words_.is_piece(cell) || cell == "-"; };
    for (TextRow& row : rows) {
      if (end > 0 && row.cells.size() > end && std::ranges::none_of(std::span(row.cells).subspan(end), is_square))
        row.cells.resize(end);
    }
  }

  std::size_t height_;
  std::size_t width_;
  const TerrainWords& words_;
  /// The column after the rows' numbers, or 0 if the grid has none.
  std::size_t first_square_ = 0;
};

}  // namespace

std::string without_post_marks(std::string_view text, bool dashes_are_bullets) {
  const auto bare = [=](std::string_view line) { return bare_line(without_bullets(line, dashes_are_bullets)); };
  return fmt::to_string(fmt::join(mapped(split(without_tags(text), '\n'), bare), "\n"));
}

std::vector<TextRow> without_annotations(std::vector<TextRow> rows, Grid grid, const TerrainWords& words) {
  return PostAnnotations(grid, words).removed_from(std::move(rows));
}

std::vector<TextRow> rows_of_copied_table(const std::vector<TextRow>& lines, Grid grid, const TerrainWords& words) {
  std::vector<std::string> cells;
  int lines_used = 0;
  for (const TextRow& line : lines) {
    const bool is_part = std::ranges::all_of(
        line.cells, [&words](const std::string& cell) { return words.read_valued(cell) || number_in(cell); });
    if (!is_part && cells.size() == grid.squares().size()) break;
    if (!is_part ||
        std::ranges::count_if(line.cells, [&](const std::string& cell) { return words.is_piece(cell); }) > 1) {
      cells.clear();
      lines_used = 0;
      continue;
    }
    ++lines_used;
    for (const std::string& cell : line.cells) {
      if (words.read_valued(cell)) {
        cells.push_back(cell);
      } else if (!cells.empty()) {
        cells.back() += ' ' + cell;
      }
    }
  }
  std::vector<TextRow> rows;
  // With no more lines than the grid has rows, a line is a row, and one that is short must not borrow from the next.
  if (cells.size() != grid.squares().size() || lines_used <= grid.rows) return rows;
  for (auto first = cells.begin(); first != cells.end(); first += grid.columns)
    rows.push_back({rows.size() + 1, {first, first + grid.columns}});
  return rows;
}

}  // namespace terrain
