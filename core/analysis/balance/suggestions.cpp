#include "core/analysis/balance/suggestions.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/analysis/balance/moves.h"
#include "core/placement/pieces/collection_limits.h"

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

class Adviser {
 public:
  Adviser(const Board& board, const RuleTables& rules, const Standing& standing, const BalanceConstraints& constraints)
      : board_(board),
        rules_(rules),
        squares_(slots_on(board, standing, constraints)),
        // The ways to use a stock grow too fast to follow further.
        longest_(rules.has_collection ? kLongestFromStock : squares_.size()) {
    for (const TerrainKind& kind : rules.kinds) {
      const bool can_be_had = !rules.has_collection || left_of(kind, board, rules) > 0 || count_of(kind) > 0;
      if (!kind.loose && can_be_had && kind.is_suggested) kinds_by_value_[kind.value].push_back(&kind);
    }
  }

  [[nodiscard]] std::vector<Suggestion> within(const Standing& standing, std::size_t count) const {
    std::vector<Suggestion> found;
    const std::optional<Fix> adding = search_for(standing, true).next(longest_);
    if (adding) found.push_back(suggestion_for(*adding, true));
    if (found.size() >= count) return found;

    FixSearch any = search_for(standing, false);
    if (const std::optional<Fix> shorter = any.next(adding ? adding->size() - 1 : longest_))
      found.push_back(suggestion_for(*shorter, false));
    if (found.size() >= count) return found;
    const std::vector<BalancingMove> moves = helpful_moves(board_, standing, squares_);
    const auto best = std::ranges::min_element(
        moves, {}, [](const BalancingMove& move) { return std::tuple{move.distance, move.gap_sum, move.disturbance}; });
    if (best != moves.end() && best->distance == 0) found.push_back({{best->edit}});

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

  /// The shortest plan of any changes, or else a move.
  [[nodiscard]] std::vector<Suggestion> shortest(const Standing& standing) const {
    const std::optional<Fix> fix = search_for(standing, false).next(longest_);
    return fix ? std::vector{suggestion_for(*fix, false)} : within(standing, 1);
  }

 private:
  /// The values that the square can be given, highest first. 0 empties it.
  [[nodiscard]] std::vector<int> new_values(const Slot& slot, bool only_additions) const {
    if (only_additions && slot.is_filled) return {};
    std::vector<int> values;
    values.reserve(kinds_by_value_.size() + 1);
    for (const auto& [value, kinds] : kinds_by_value_) {
      if (value != slot.worth[0] && value != 0 && (value > 0 || !only_additions)) values.push_back(value);
    }
    if (slot.worth[0] != 0) values.push_back(0);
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

  /// What giving the square this value does to the stock.
  [[nodiscard]] FixStock stock_change(Square square, int value) const {
    FixStock change{};
    if (!rules_.has_collection) return change;
    for (const Piece* piece : board_.pieces_in(square)) add_to(change, piece->value, 1);
    add_to(change, value, -1);
    return change;
  }

  /// The kind of this value that the board has fewest of, counting those in `planned`. With a collection it is one that
  /// is left, counting those in `freed`.
  [[nodiscard]] const TerrainKind& rarest_kind(int value, const std::multiset<std::string>& planned,
                                               const std::multiset<std::string>* freed = nullptr) const {
    return **std::ranges::min_element(kinds_by_value_.at(value), {}, [&](const TerrainKind* kind) {
      const auto coming = static_cast<int>(planned.count(kind->id));
      const bool is_used_up = freed != nullptr && rules_.has_collection &&
                              left_of(*kind, board_, rules_) + static_cast<int>(freed->count(kind->id)) <= coming;
      return std::tuple{is_used_up, kind->last_resort, count_of(*kind) + coming};
    });
  }

  [[nodiscard]] FixSearch search_for(const Standing& standing, bool only_additions) const {
    const Tally& points = standing.tallies.front();
    FixGoal goal{{points.figures.gaps().top, points.figures.gaps().left}, {points.allowed.top, points.allowed.left}};
    if (rules_.has_collection) goal.stock.emplace();
    // Open ground counts as a kind like any other.
    std::map<int, FixCost> commonness;
    for (const auto& [value, kinds] : kinds_by_value_) {
      commonness[value] = count_of(rarest_kind(value, {}));
      for (const TerrainKind* kind : kinds) {
        if (goal.stock) add_to(*goal.stock, value, left_of(*kind, board_, rules_));
      }
    }
    commonness[0] = std::ranges::count_if(board_.grid.squares(), [this](Square each) { return board_.is_empty(each); });

    const bool any_wants = std::ranges::any_of(squares_, &Slot::wants_terrain);
    std::vector<FixSquare> all;
    for (const Slot& slot : squares_) {
      const FixCost place_cost = (slot.has_route ? kRouteCost : 0) + reading_order_cost(all.size());
      FixSquare& square = all.emplace_back();
      for (const int value : new_values(slot, only_additions)) {
        const FixCost unwanted = any_wants && (!slot.wants_terrain || value <= 0) ? kUnwantedCost : 0;
        const ScoreGaps shift = slot.pull * (value - slot.worth[0]);
        square.push_back({{shift.top, shift.left},
                          unwanted + place_cost + (commonness[value] * kCommonKindCost),
                          stock_change(slot.square, value)});
      }
    }
    return {std::move(all), goal};
  }

  [[nodiscard]] Suggestion suggestion_for(const Fix& fix, bool only_additions) const {
    std::multiset<std::string> freed;
    for (const FixStep step : fix) {
      for (const Piece* piece : board_.pieces_in(squares_[step.square].square)) freed.insert(piece->kind);
    }
    Suggestion suggestion;
    std::multiset<std::string> planned;
    for (const FixStep step : fix) {
      const int value = new_values(squares_[step.square], only_additions)[step.option];
      Contents to;
      if (value != 0) to.push_back({*planned.insert(rarest_kind(value, planned, &freed).id), ""});
      suggestion.edits.emplace_back(FillSquare{squares_[step.square].square, std::move(to)});
    }
    return suggestion;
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
  std::vector<Slot> squares_;
  std::size_t longest_;
  std::map<int, std::vector<const TerrainKind*>> kinds_by_value_;
};

}  // namespace

bool BalanceConstraints::wants(Point place) const {
  return std::ranges::any_of(wanting, [place](const Polygon& ground) { return inside(ground, place); });
}

bool Suggestion::is_move() const {
  return std::ranges::none_of(edits, [](const BoardEdit& edit) {
    return std::holds_alternative<FillSquare>(edit) || std::holds_alternative<AddPiece>(edit) ||
           std::holds_alternative<AddCrossing>(edit);
  });
}

std::vector<Suggestion> suggest(const Board& board, const RuleTables& rules, const Standing& standing,
                                const BalanceConstraints& constraints, std::size_t count) {
  if (standing.is_even()) return {};
  const Adviser adviser(board, rules, standing, constraints);
  std::vector<Suggestion> found = adviser.within(standing, count);
  for (Standing wider = standing; found.empty(); found = adviser.shortest(wider)) {
    wider.tallies.front().allowed = wider.tallies.front().allowed + ScoreGaps{1, 1};
    if (wider.is_even()) break;
  }
  return found;
}

}  // namespace terrain
