#include "core/rule_sets/blood_and_plunder/blood_and_plunder.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/steps/decide_crossings.h"

namespace terrain::plunder {
namespace {

constexpr std::string_view kShallowsTable = "shallows";

StepKey shallows_key(Square square) { return StepKey(kShallowsTable, square); }

/// Each square that `is_wanted` and that the river runs through, unless one of these roads crosses the water there.
std::vector<CrossingSite> shallows_sites(const Board& board, const std::vector<RouteIntersection>& roads,
                                         const std::function<bool(Square)>& is_wanted) {
  constexpr Inches kLeastLength = 2;
  std::vector<CrossingSite> sites;
  for (const Square square : board.grid.squares()) {
    // A crossing on the line between two squares counts for both.
    const Box near = board.box_of(square).grown(0.006);
    const auto crosses_here = [&near](const RouteIntersection& road) { return near.contains(road.at); };
    if (is_wanted(square) && std::ranges::none_of(roads, crosses_here) &&
        board.length_in(square, kRiver) >= kLeastLength)
      sites.push_back({shallows_key(square), std::nullopt, board.box_of(square)});
  }
  return sites;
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
    const auto is_due = [&plan](Square square) {
      return plan.board.is_empty(square) && !plan.is_answered(shallows_key(square));
    };
    for (const CrossingSite& site : sites_where(plan.board, is_due)) {
      if (plan.is_answered(site.key)) continue;
      const Square square = site.key.square().value_or(Square{});
      due.add(PromptBuilder{site.key, site.road ? "road meets river" : "the river’s depth", square}.roll(
          plan.rules(), site.key.topic(),
          (site.road ? "Roll for the crossing at " : "Roll for shallows at ") + square.name()));
    }
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const std::string label = lower_case(drawn_label(plan, entry));
    if (prompt.key.topic() == kTopic)
      return describe(entry, fmt::format("Crossing, rolled {}: {}", answer.roll, label),
                      fmt::format("The road crosses the river by a {}.", label), Changed::Crossings);
    entry.note = fmt::format("River, rolled {}: {}", answer.roll, label);
    entry.outcome = has_crossing(plan, prompt.key)
                        ? "The river runs through an empty square, and is shallow enough to cross here."
                        : "The river runs through an empty square, but has no crossing here.";
    return Changed::Crossings;
  }

  /// Shallows, and bridges put in their place, keep their square while the river does. Otherwise they go to the nearest
  /// that is free, or better empty. Bending a route makes no new ones.
  void keep_crossings(Plan& plan, const Plan& before) const override {
    DecideCrossings::keep_crossings(plan, before);
    const Board& board = plan.board;
    PromptList due(1);
    list_due(before, due);
    if (board.routes.size() != before.board.routes.size() || due.is_full()) return;
    const auto is_shallows = [](const Crossing& each) { return each.key.topic() == kShallowsTable; };
    const auto is_empty = [&board](const CrossingSite& site) { return board.is_empty(board.square_at(site.centre())); };
    const auto cost = [&](const Crossing& one, const CrossingSite& site) {
      return one.key == site.key ? -1
                                 : distance(site.centre(), one.centre) + (is_empty(site) ? 0 : site.area.width() / 2);
    };
    std::vector<CrossingSite> free =
        shallows_sites(board, road_crossings(board), [](Square /*square*/) { return true; });
    for (const auto& [crossing, site] : nearest_pairs(filtered(before.board.crossings, is_shallows), free, cost)) {
      keep_result(plan, site.key, crossing.kind);
      free.erase(std::ranges::find(free, site.key, &CrossingSite::key));
    }
    for (const CrossingSite& site : free) {
      if (plan.is_answered(site.key) ? has_crossing(plan, site.key) : is_empty(site)) keep_result(plan, site.key, "");
    }
  }

  void revise_for_routes(Plan& plan, const RouteChange& change) const override {
    if (change.how != RouteChange::How::Relaid || change.kind != kRiver) return;
    // Shallows stay when a piece is later added beside them, but a river that is laid anew does not inherit those.
    for (const Square square : plan.board.grid.squares()) {
      if (!plan.board.is_empty(square)) plan.erase_answers(shallows_key(square));
    }
  }

  [[nodiscard]] std::vector<CrossingSite> spare_sites(const Plan& plan) const override {
    const auto is_spare = [&plan](Square square) { return !has_crossing(plan, shallows_key(square)); };
    return shallows_sites(plan.board, road_crossings(plan.board), is_spare);
  }

  [[nodiscard]] std::vector<Choice> alternatives(const Plan& plan, const StepKey& key) const override {
    std::vector<Choice> choices;
    for (const TableRow& row : plan.rules().table(key.topic()).rows) choices.push_back({row.result, row.label});
    // The dice give a bridge only to a road, but players may put one anywhere on the river.
    for (const TableRow& row : plan.rules().table(kTopic).rows) {
      const CrossingKind* kind = plan.rules().find_crossing(row.result);
      if (kind != nullptr && kind->supply == kBridge && !is_among(row.result, choices, &Choice::id))
        choices.push_back({row.result, row.label});
    }
    return choices;
  }

 private:
  /// Each place where a road crosses, and then each square of the river that `wants_shallows`.
  static std::vector<CrossingSite> sites_where(const Board& board, const std::function<bool(Square)>& wants_shallows) {
    std::vector<CrossingSite> sites;
    if (!board.has_route(kRiver)) return sites;
    std::vector<Square> bridged;
    const std::vector<RouteIntersection> roads = road_crossings(board);
    for (const RouteIntersection& road : roads) {
      const StepKey key(kTopic, bridged.emplace_back(board.square_at(rounded(road.at))));
      const auto count = static_cast<std::size_t>(std::ranges::count(bridged, bridged.back()));
      sites.push_back({count == 1 ? key : key.with(count), road, {}});
    }
    std::ranges::move(shallows_sites(board, roads, wants_shallows), std::back_inserter(sites));
    return sites;
  }

  [[nodiscard]] std::vector<CrossingSite> sites(const Plan& plan) const override {
    return sites_where(plan.board, [&plan](Square square) { return has_crossing(plan, shallows_key(square)); });
  }
};

}  // namespace

SharedStep roll_crossings() { return std::make_shared<RollCrossings>(); }

}  // namespace terrain::plunder
