#include "core/analysis/balance/suggestions.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/analysis/balance/fix_search.h"
#include "core/analysis/balance/moves.h"

namespace terrain {
namespace {

// The tie-breaks after the gaps: squares with a route, how common the kinds are, and reading order.
constexpr FixCost kRouteCost = FixCost{1} << 44U;
constexpr FixCost kCommonKindCost = FixCost{1} << 30U;
constexpr std::size_t kMostSquares = 24;
constexpr std::size_t kLongestFromStock = 10;
/// For a change that adds nothing to ground that wants terrain, where some does. It outweighs the gaps.
constexpr FixCost kUnwantedCost = kGapCost << 6U;

/// Of two sets of as many squares, the one that comes first in reading order has the smaller sum of these.
FixCost reading_order_cost(std::size_t index) {
  return (FixCost{1} << kMostSquares) - (FixCost{1} << (kMostSquares - 1 - index));
}

struct SquareState {
  Square square;
  int value;
  bool empty;
  bool has_route;
  bool wants_terrain;
};

class Adviser {
 public:
  Adviser(const Board& board, const RuleTables& rules, const BalanceConstraints& constraints)
      : board_(board),
        rules_(rules),
        constraints_(constraints),
        stock_(constraints.stock),
        leads_(score(board).gaps()) {
    for (const Square square : board.grid.squares()) {
      const bool empty = board.is_empty(square);
      empty_squares_ += empty ? 1 : 0;
      if (constraints.locked.contains(square)) continue;
      squares_.push_back({square, board.value_of(square), empty, has_route_in(square, board),
                          empty && constraints.wants(board.box_of(square).centre())});
    }
    for (const TerrainKind& kind : rules.kinds) {
      const bool can_be_had = !stock_ || stock_->at(kind.id) > 0 || count_of(kind) > 0;
      if (!kind.loose && can_be_had && !constraints.missing_kinds.contains(kind.id))
        kinds_by_value_[kind.value].push_back(&kind);
    }
    // The ways to use a stock grow too fast to follow further.
    longest_ = stock_ ? std::min(kLongestFromStock, squares_.size()) : squares_.size();
  }

  [[nodiscard]] std::vector<Suggestion> within(int max_gap, std::size_t count) const {
    std::vector<Suggestion> found;
    FixSearch additions(fix_squares(true), goal_for(max_gap));
    const std::optional<Fix> adding = additions.next(longest_);
    if (adding) found.push_back(suggestion_for(*adding, true));
    if (found.size() >= count) return found;

    FixSearch any(fix_squares(false), goal_for(max_gap));
    if (const std::optional<Fix> shorter = any.next(adding ? adding->size() - 1 : longest_)) {
      found.push_back(suggestion_for(*shorter, false));
    }
    if (found.size() >= count) return found;
    if (std::optional<Suggestion> move = best_move(max_gap)) found.push_back(*std::move(move));

    std::set<std::map<Square, int>> effects;
    for (const Suggestion& earlier : found) effects.insert(effect_of(earlier));
    while (found.size() < count) {
      const std::optional<Fix> fix = any.next(longest_);
      if (!fix) break;
      Suggestion next = suggestion_for(*fix, false);
      if (effects.insert(effect_of(next)).second) found.push_back(std::move(next));
    }
    return found;
  }

  /// The shortest plan of any changes.
  [[nodiscard]] std::optional<Suggestion> shortest(int max_gap) const {
    const std::optional<Fix> fix = FixSearch(fix_squares(false), goal_for(max_gap)).next(longest_);
    return fix ? std::optional(suggestion_for(*fix, false)) : best_move(max_gap);
  }

 private:
  /// The values that the square can be given, highest first. 0 empties it.
  [[nodiscard]] std::vector<int> new_values(const SquareState& state, bool only_additions) const {
    std::vector<int> values;
    if (only_additions && !state.empty) return values;
    for (const auto& [value, kinds] : kinds_by_value_) {
      if (value != state.value && value != 0 && (value > 0 || !only_additions)) values.push_back(value);
    }
    if (state.value != 0) values.push_back(0);
    std::ranges::sort(values, std::greater());
    return values;
  }

  [[nodiscard]] std::ptrdiff_t count_of(const TerrainKind& kind) const {
    return std::ranges::count(board_.pieces, kind.id, &Piece::kind);
  }

  void add_to(FixStock& stock, int value, int count) const {
    const auto place = kinds_by_value_.find(value);
    if (value == 0 || place == kinds_by_value_.end()) return;
    std::int8_t& held = stock.at(static_cast<std::size_t>(std::distance(kinds_by_value_.begin(), place)));
    held = static_cast<std::int8_t>(std::min(held + count, static_cast<int>(kLongestFromStock)));
  }

  [[nodiscard]] FixGoal goal_for(int max_gap) const {
    FixGoal goal{leads_, {max_gap, max_gap}};
    if (!stock_) return goal;
    FixStock& stock = goal.stock.emplace();
    for (const auto& [value, kinds] : kinds_by_value_) {
      for (const TerrainKind* kind : kinds) add_to(stock, value, stock_->at(kind->id));
    }
    return goal;
  }

  /// What giving the square this value does to the stock.
  [[nodiscard]] FixStock stock_change(Square square, int value) const {
    FixStock change{};
    if (!stock_) return change;
    for (const Piece* piece : board_.pieces_in(square)) add_to(change, piece->value, 1);
    add_to(change, value, -1);
    return change;
  }

  /// The kind of this value that the board has fewest of, counting those in `planned`. It is one of those to hand, if
  /// they are given.
  [[nodiscard]] const TerrainKind& rarest_kind(
      int value, const std::vector<std::string>& planned,
      const std::optional<std::map<std::string, int>>& to_hand = std::nullopt) const {
    return **std::ranges::min_element(kinds_by_value_.at(value), {}, [&](const TerrainKind* kind) {
      const std::ptrdiff_t coming = std::ranges::count(planned, kind->id);
      return std::tuple{to_hand && to_hand->at(kind->id) <= coming, kind->last_resort, count_of(*kind) + coming};
    });
  }

  [[nodiscard]] std::vector<FixSquare> fix_squares(bool only_additions) const {
    // Open ground counts as a kind like any other.
    std::map<int, FixCost> commonness;
    for (const auto& [value, kinds] : kinds_by_value_) commonness[value] = count_of(rarest_kind(value, {}));
    commonness[0] = empty_squares_;

    const bool any_wants = std::ranges::any_of(squares_, &SquareState::wants_terrain);
    std::vector<FixSquare> all;
    for (const SquareState& state : squares_) {
      const FixCost place_cost = (state.has_route ? kRouteCost : 0) + reading_order_cost(all.size());
      FixSquare& square = all.emplace_back();
      for (const int value : new_values(state, only_additions)) {
        const FixCost unwanted = any_wants && (!state.wants_terrain || value <= 0) ? kUnwantedCost : 0;
        square.push_back({pull_of(state.square, board_.grid) * (value - state.value),
                          unwanted + place_cost + (commonness[value] * kCommonKindCost),
                          stock_change(state.square, value)});
      }
    }
    return all;
  }

  [[nodiscard]] Suggestion suggestion_for(const Fix& fix, bool only_additions) const {
    std::optional<std::map<std::string, int>> to_hand = stock_;
    for (const FixStep step : fix) {
      if (!to_hand) break;
      for (const Piece* piece : board_.pieces_in(squares_[step.square].square)) ++to_hand->at(piece->kind);
    }
    Suggestion suggestion;
    std::vector<std::string> planned;
    for (const FixStep step : fix) {
      const SquareState& state = squares_[step.square];
      const int value = new_values(state, only_additions)[step.option];
      Contents to;
      if (value != 0) to.push_back({planned.emplace_back(rarest_kind(value, planned, to_hand).id), ""});
      suggestion.edits.emplace_back(FillSquare{state.square, std::move(to)});
    }
    return suggestion;
  }

  [[nodiscard]] std::optional<Suggestion> best_move(int max_gap) const {
    const Standing standing{{{Counted::Points, score(board_), {max_gap, max_gap}}}};
    const std::vector<BalancingMove> moves = helpful_moves(board_, standing, constraints_);
    const auto best = std::ranges::min_element(
        moves, {}, [](const BalancingMove& move) { return std::tuple{move.distance, move.gap_sum, move.disturbance}; });
    return best != moves.end() && best->distance == 0 ? std::optional(Suggestion{{best->edit}}) : std::nullopt;
  }

  /// The value that each square which it changes is left with.
  [[nodiscard]] std::map<Square, int> effect_of(const Suggestion& suggestion) const {
    std::map<Square, int> values;
    for (const BoardEdit& edit : suggestion.edits) {
      if (const auto* fill = std::get_if<FillSquare>(&edit)) values[fill->square] = value_of(fill->contents, rules_);
      if (const auto* move = std::get_if<ExchangeSquares>(&edit))
        values = {{move->from, board_.value_of(move->to)}, {move->to, board_.value_of(move->from)}};
    }
    return values;
  }

  const Board& board_;
  const RuleTables& rules_;
  const BalanceConstraints& constraints_;
  std::optional<std::map<std::string, int>> stock_;
  std::size_t longest_ = 0;
  ScoreGaps leads_;
  std::vector<SquareState> squares_;
  int empty_squares_ = 0;
  std::map<int, std::vector<const TerrainKind*>> kinds_by_value_;
};

}  // namespace

bool BalanceConstraints::wants(Point place) const {
  return std::ranges::any_of(wanting, [place](const Polygon& ground) { return inside(ground, place); });
}

ExchangeSquares exchange_of(Square one, Square other, const Board& board) {
  return board.is_empty(one) ? ExchangeSquares{other, one, std::nullopt} : ExchangeSquares{one, other, std::nullopt};
}

bool Suggestion::is_move() const {
  return std::ranges::none_of(edits, [](const BoardEdit& edit) {
    return std::holds_alternative<FillSquare>(edit) || std::holds_alternative<AddPiece>(edit);
  });
}

std::vector<Suggestion> suggest(const Board& board, const RuleTables& rules, const BalanceConstraints& constraints,
                                std::size_t count) {
  const ScoreGaps gaps = score(board).gaps();
  if (count == 0 || gaps.within(constraints.max_gap)) return {};
  const Adviser adviser(board, rules, constraints);
  if (std::vector<Suggestion> found = adviser.within(constraints.max_gap, count); !found.empty()) return found;
  for (int max_gap = constraints.max_gap + 1; !gaps.within(max_gap); ++max_gap) {
    if (std::optional<Suggestion> nearest = adviser.shortest(max_gap)) return {*std::move(nearest)};
  }
  return {};
}

}  // namespace terrain
