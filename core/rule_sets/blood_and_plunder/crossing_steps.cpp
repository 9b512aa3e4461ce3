#include "core/rule_sets/blood_and_plunder/crossing_steps.h"

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "core/base/text.h"
#include "core/steps/decide_crossings.h"

namespace terrain::plunder {
namespace {

constexpr std::string_view kShallowsTable = "shallows";

bool river_runs_through(const Board& board, Square square) {
  constexpr Inches kLeastLength = 2;
  return board.length_in(square, kRiver) >= kLeastLength;
}

/// The squares where a road crosses the water. A crossing on the line between two squares counts for both.
std::vector<Square> bridged_squares(const Board& board, const std::vector<RouteIntersection>& roads) {
  constexpr Point kEitherSide{0.006, 0.006};
  std::vector<Square> squares;
  for (const RouteIntersection& road : roads)
    squares.insert(squares.end(), {board.square_at(road.at - kEitherSide), board.square_at(road.at + kEitherSide)});
  return squares;
}

std::vector<Square> squares_for_shallows(const Plan& plan) {
  std::vector<Square> squares = plan.board.grid.squares();
  for (const Square square : bridged_squares(plan.board, road_crossings(plan.board))) std::erase(squares, square);
  std::erase_if(squares, [&plan](Square square) { return !river_runs_through(plan.board, square); });
  return squares;
}

/// Shallows, and bridges put in their place, keep their square while the river does. Otherwise they go to the nearest
/// that is free, or better empty.
std::map<Square, std::string> moved_shallows(const Plan& plan, const Plan& before) {
  std::vector<Square> free = squares_for_shallows(plan);
  std::map<Square, std::string> taken;
  std::vector<const Crossing*> displaced;
  for (const Crossing& old : before.board.crossings) {
    const std::optional<Square> square = old.key.square();
    if (!square || old.key.topic() != kShallowsTable) continue;
    if (std::erase(free, *square) > 0) {
      taken[*square] = old.kind;
    } else {
      displaced.push_back(&old);
    }
  }
  for (const Crossing* old : displaced) {
    if (free.empty()) break;
    const auto nearest = std::ranges::min_element(free, {}, [&](Square square) {
      const Box box = plan.board.box_of(square);
      return distance(box.centre(), old->centre) + (plan.board.is_empty(square) ? 0 : box.width() / 2);
    });
    taken[*nearest] = old->kind;
    free.erase(nearest);
  }
  return taken;
}

bool has_crossing(const Plan& plan, const StepKey& key) {
  return plan.rules().find_crossing(plan.result(key)) != nullptr;
}

class RollCrossings : public DecideCrossings {
 public:
  RollCrossings() { traits.topics.emplace_back(kShallowsTable); }

  [[nodiscard]] bool is_rerolled_with(const StepKey& key, std::string_view route_kind) const override {
    return key.topic() == kTopic || route_kind == kRiver;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    for (const CrossingSite& site : sites_where(plan, [&plan](const StepKey& key, Square square) {
           return plan.board.is_empty(square) && !plan.is_answered(key);
         })) {
      if (plan.is_answered(site.key)) continue;
      const Square square = site.key.square().value_or(Square{});
      due.add(PromptBuilder{site.key, site.road ? "road meets river" : "the river’s depth", square}.roll(
          plan.rules(), site.key.topic(),
          (site.road ? "Roll for the crossing at " : "Roll for shallows at ") + square.name()));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const std::string label = lower_case(rolled_row(plan, entry).label);
    if (prompt.key.topic() == kTopic) {
      entry.note = fmt::format("Crossing, rolled {}: {}", answer.roll, label);
      entry.outcome = fmt::format("The road crosses the river by a {}.", label);
    } else {
      entry.note = fmt::format("River, rolled {}: {}", answer.roll, label);
      entry.outcome = plan.rules().find_crossing(answer.result) != nullptr
                          ? "The river runs through an empty square, and is shallow enough to cross here."
                          : "The river runs through an empty square, but has no crossing here.";
    }
    return Changed::Crossings;
  }

  void keep_crossings(Plan& plan, const Plan& before) const override {
    DecideCrossings::keep_crossings(plan, before);
    keep_shallows(plan, before);
  }

  void revise_for_routes(Plan& plan, const RouteChange& change) const override {
    if (change.how != RouteChange::How::Relaid || change.kind != kRiver) return;
    // Shallows stay when a piece is later added beside them, but a river that is laid anew does not inherit those.
    for (const Square square : plan.board.grid.squares()) {
      if (!plan.board.is_empty(square)) plan.erase_answers(StepKey(kShallowsTable, square));
    }
  }

  [[nodiscard]] std::vector<StepKey> spare_crossings(const Plan& plan) const override {
    std::vector<StepKey> keys;
    for (const Square square : squares_for_shallows(plan)) {
      if (!has_crossing(plan, StepKey(kShallowsTable, square))) keys.emplace_back(kShallowsTable, square);
    }
    return keys;
  }

  [[nodiscard]] std::vector<Choice> alternatives(const Plan& plan, const StepKey& key) const override {
    std::vector<Choice> choices;
    for (const TableRow& row : plan.rules().table(key.topic()).rows) choices.push_back({row.result, row.label});
    // The dice give a bridge only to a road, but players may put one anywhere on the river.
    for (const TableRow& row : plan.rules().table(kTopic).rows) {
      const CrossingKind* kind = plan.rules().find_crossing(row.result);
      if (kind != nullptr && kind->supply == kBridge && std::ranges::count(choices, row.result, &Choice::id) == 0)
        choices.push_back({row.result, row.label});
    }
    return choices;
  }

 private:
  /// Each place where a road crosses, and then each square of the river that `wants_shallows`.
  template <typename Test>
  static std::vector<CrossingSite> sites_where(const Plan& plan, const Test& wants_shallows) {
    const Board& board = plan.board;
    std::vector<CrossingSite> sites;
    if (!board.has_route(kRiver)) return sites;
    std::vector<Square> bridged;
    const std::vector<RouteIntersection> roads = road_crossings(board);
    for (const RouteIntersection& road : roads) {
      const StepKey key(kTopic, bridged.emplace_back(board.square_at(rounded(road.at))));
      const auto count = static_cast<std::size_t>(std::ranges::count(bridged, bridged.back()));
      sites.push_back({count == 1 ? key : key.with(count), road, {}});
    }
    bridged = bridged_squares(board, roads);
    for (const Square square : board.grid.squares()) {
      StepKey key(kShallowsTable, square);
      if (wants_shallows(key, square) && std::ranges::count(bridged, square) == 0 && river_runs_through(board, square))
        sites.push_back({std::move(key), std::nullopt, board.box_of(square)});
    }
    return sites;
  }

  [[nodiscard]] std::vector<CrossingSite> sites(const Plan& plan) const override {
    return sites_where(plan, [&plan](const StepKey& key, Square /*square*/) { return has_crossing(plan, key); });
  }

  /// Shallows go along with their river. Bending a route makes no new ones.
  void keep_shallows(Plan& plan, const Plan& before) const {
    PromptList due(1);
    list_due(before, due);
    if (plan.board.routes.size() != before.board.routes.size() || due.is_full()) return;
    const std::map<Square, std::string> shallow = moved_shallows(plan, before);
    for (const Square square : squares_for_shallows(plan)) {
      const StepKey key = StepKey(kShallowsTable, square);
      if (shallow.contains(square)) {
        keep_result(plan, key, shallow.at(square));
      } else if (plan.is_answered(key) ? has_crossing(plan, key) : plan.board.is_empty(square)) {
        keep_result(plan, key, "");
      }
    }
  }
};

}  // namespace

SharedStep roll_crossings() { return std::make_shared<RollCrossings>(); }

}  // namespace terrain::plunder
