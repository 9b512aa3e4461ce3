#include "core/io/typed_grid/typed_grid.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/typed_grid/forum_post.h"
#include "core/io/typed_grid/grid_finder.h"
#include "core/placement/pieces/square_placement.h"
#include "core/play/stepping/stepping.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

/// A grid is a few lines, so text far past this is something else, and is not searched.
constexpr std::size_t kLongestGridText = std::size_t{256} * 1024;

std::vector<Contents> read_cells(const std::vector<std::string>& cells, std::string_view source, Grid grid,
                                 const TerrainWords& words) {
  const RuleTables& rules = words.rules();
  std::vector<Contents> squares;
  for (const Square square : grid.squares()) {
    const std::string& cell = cells.at(squares.size());
    const std::string place =
        fmt::format("{}, row {}, column {} ({})", source, square.row + 1, column_name(square.column), square.name());
    std::optional<Contents> contents = words.read_valued(cell);
    if (!contents) {
      std::vector<std::string> codes{"-"};
      for (const TerrainKind& kind : rules.kinds) {
        if (!kind.loose) codes.push_back(kind.code);
      }
      const std::optional<std::string> meant = words.likely_meaning(cell);
      throw FileError(fmt::format("{}: {} is not a terrain code. {}", place, in_quotes(cell),
                                  meant ? "Did you mean " + *meant + "?" : "Use " + listed(codes, "or") + "."));
    }
    if (const std::optional<std::string> fault = fault_in(*contents, rules)) throw FileError(place, *fault);
    if (const std::optional<int> value = split_value(cell).value; value && *value != value_of(*contents, rules)) {
      throw FileError(fmt::format("{}: {} gives the value {}, but {} is worth {}. Correct one, or leave the value out.",
                                  place, in_quotes(cell), signed_number(*value), code_of(*contents, rules),
                                  signed_number(value_of(*contents, rules))));
    }
    squares.push_back(*std::move(contents));
  }
  return squares;
}

/// The text as it stands, and then as a post with values, totals or a key.
std::vector<std::vector<TextRow>> readings_of(std::string_view text, Grid grid, const TerrainWords& words) {
  const std::vector<std::vector<TextRow>> cuttings = cuttings_of(text, grid, words);
  std::vector<std::vector<TextRow>> readings{cuttings.front()};
  for (const std::vector<TextRow>& rows : cuttings) readings.push_back(without_annotations(rows, grid, words));
  readings.push_back(rows_of_copied_table(cuttings.back(), grid, words));
  return readings;
}

/// What went wrong in the readings that have been tried.
struct GridFaults {
  /// A fault in a square shows that the grid itself was found, so it is of more use than any other.
  std::vector<FileError> in_squares;
  std::vector<FileError> others;
};

std::optional<std::vector<Contents>> read_grid(std::string_view text, std::string_view source, const RuleSet& rule_set,
                                               GridFaults& faults) {
  const TerrainWords words(rule_set.rules);
  const std::vector<std::vector<TextRow>> readings = readings_of(text, rule_set.info.grid, words);
  for (const std::vector<TextRow>& rows : readings) {
    std::vector<std::string> cells;
    try {
      cells = find_grid(rows, source, rule_set.info.grid, words);
      return read_cells(cells, source, rule_set.info.grid, words);
    } catch (const FileError& error) {
      // The first reading's fault may be only that it took a key or the values for more of the grid.
      if (&rows != &readings.front()) (cells.empty() ? faults.others : faults.in_squares).push_back(error);
    }
  }
  return std::nullopt;
}

/// Reads it by the first rule set with squares that can, starting with the set-up's own.
std::pair<Shared<RuleSet>, std::vector<Contents>> read_any_grid(std::string_view text, std::string_view source,
                                                                const BoardSettings& settings) {
  std::vector<Shared<RuleSet>> gridded;
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    if (rule_set->info.grid.has_squares())
      gridded.insert(rule_set->info.id == settings.rule_set->info.id ? gridded.begin() : gridded.end(), rule_set);
  }
  text = text.substr(0, text.find_last_not_of(" \n") + 1);
  if (text.size() > kLongestGridText) {
    throw FileError(fmt::format("{}: this is not a saved plan, and is too long for a typed grid. The limit is {} KB.",
                                source, kLongestGridText / 1024));
  }
  GridFaults faults;
  for (const bool dashes_are_bullets : {false, true}) {
    const std::string plain = without_post_marks(with_plain_punctuation(text), dashes_are_bullets);
    for (const Shared<RuleSet>& rule_set : gridded) {
      if (const auto squares = read_grid(plain, source, *rule_set, faults)) return {rule_set, *squares};
    }
    // A list has a bullet for every row.
    const std::vector<std::string_view> lines = split(plain, '\n');
    if (std::ranges::count_if(lines, [](std::string_view line) { return trimmed(line).starts_with('-'); }) <
        gridded.front()->info.grid.rows)
      break;
  }
  throw FileError((faults.in_squares.empty() ? faults.others : faults.in_squares).front());
}

}  // namespace

Plan plan_from_grid(std::string_view text, std::string_view source, const BoardSettings& settings) {
  const auto [rule_set, contents] = read_any_grid(text, source, settings);
  BoardSettings own = settings;
  // A typed grid says what is on the table, whatever is in the collection.
  own.rule_set = customised(*settings.rule_set, settings.rule_set->house_rules, std::nullopt);
  if (rule_set->info.id != settings.rule_set->info.id) own = {rule_set, std::nullopt, {}, settings.max_gap};
  Plan plan = new_plan(own, std::nullopt);
  Transaction change(plan, ChangeCause::SetUp);
  for (const std::string& route : rule_set->info.routes) change.lay_route(route, kNone);
  const std::vector<Square> squares = plan.board.grid.squares();
  for (std::size_t i = 0; i < squares.size(); ++i) {
    SquarePlacer(plan.board, plan.rules(), plan.dice_seed()).fill(squares[i], contents[i]);
  }
  change.note_pieces(squares);
  change.commit();

  plan = finish_from_seed(std::move(plan));
  plan.log.clear();
  for (const Square square : squares) leave_to_fixes(plan, square);
  return plan;
}

std::string grid_text(const Board& board, const RuleTables& rules) {
  std::size_t width = 3;
  for (const Square square : board.grid.squares())
    width = std::max(width, code_of(contents_of(board, square), rules).size());
  std::string text;
  for (int row = -1; row < board.grid.rows; ++row) {
    std::string line = row < 0 ? " " : std::to_string(row + 1);
    for (int column = 0; column < board.grid.columns; ++column) {
      const std::string cell = row < 0 ? column_name(column) : code_of(contents_of(board, {row, column}), rules);
      line += fmt::format("  {:{}}", cell, width);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string grid_csv(const Board& board, const RuleTables& rules) {
  std::string text;
  for (const Square square : board.grid.squares()) {
    text += code_of(contents_of(board, square), rules) + (square.column + 1 < board.grid.columns ? "," : "\r\n");
  }
  return text;
}

}  // namespace terrain
