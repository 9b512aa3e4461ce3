#include "core/rule_sets/blood_and_plunder/crossing_steps.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/placement/route_intersections.h"
#include "core/rule_sets/blood_and_plunder/stages.h"
#include "core/steps/kept_crossings.h"
#include "core/steps/prompt_builder.h"

namespace terrain::plunder {
namespace {

constexpr std::string_view kCrossingTable = "crossing";
constexpr std::string_view kShallowsTable = "shallows";
/// A river runs through a square when this much of its centre line lies in it.
constexpr Inches kRunsThrough = 2;

/// A place that the rules roll for.
struct Site {
  std::string key;
  Square square;
  /// Where a road crosses. Shallows have none.
  std::optional<RouteIntersection> meeting;
};

std::vector<Site> sites_of(const Plan& plan) {
  const Board& board = plan.board;
  std::vector<Site> sites;
  if (std::ranges::find(board.routes, kRiver, &Route::kind) == board.routes.end()) return sites;
  for (const RouteIntersection& meeting : road_crossings(board)) {
    const Square square = board.square_at(rounded(meeting.at));
    const std::ptrdiff_t earlier = std::ranges::count(sites, square, &Site::square);
    const std::string repeat = earlier == 0 ? "" : "/" + std::to_string(earlier + 1);
    sites.push_back({square_key(kCrossingTable, square) + repeat, square, meeting});
  }
  for (const Square square : board.grid.squares()) {
    std::string key = square_key(kShallowsTable, square);
    const bool qualifies = (board.is_empty(square) || plan.is_answered(key)) &&
                           std::ranges::count(sites, square, &Site::square) == 0 &&
                           board.length_in(square, kRiver) >= kRunsThrough;
    if (qualifies) sites.push_back({std::move(key), square, std::nullopt});
  }
  return sites;
}

/// The squares that the river runs through and no road crosses it in.
std::vector<Square> squares_for_shallows(const Plan& plan) {
  std::vector<Square> squares = plan.board.grid.squares();
  std::erase_if(squares, [&plan](Square square) { return plan.board.length_in(square, kRiver) < kRunsThrough; });
  for (const Site& site : sites_of(plan)) {
    if (site.meeting) std::erase(squares, site.square);
  }
  return squares;
}

/// Shallows keep their square while the river does, and otherwise go to the nearest that is free, or better empty.
std::set<Square> moved_shallows(const Plan& plan, const Plan& before) {
  std::vector<Square> free = squares_for_shallows(plan);
  std::set<Square> taken;
  std::vector<Point> displaced;
  for (const Crossing& old : before.board.crossings) {
    const std::optional<Square> square = square_of_key(old.key);
    if (!square || !old.key.starts_with(kShallowsTable)) continue;
    if (std::erase(free, *square) > 0) {
      taken.insert(*square);
    } else {
      displaced.push_back(old.centre);
    }
  }
  for (const Point place : displaced) {
    if (free.empty()) break;
    const auto nearest = std::ranges::min_element(free, {}, [&](Square square) {
      const Box box = plan.board.box_of(square);
      return distance(box.centre(), place) + (plan.board.is_empty(square) ? 0 : box.width() / 2);
    });
    taken.insert(*nearest);
    free.erase(nearest);
  }
  return taken;
}

}  // namespace

std::vector<Prompt> undecided_crossings(const Plan& plan, const RuleTables& rules) {
  std::vector<Prompt> prompts;
  for (const Site& site : sites_of(plan)) {
    if (plan.is_answered(site.key)) continue;
    const std::string_view table = site.meeting ? kCrossingTable : kShallowsTable;
    const std::string name = site.square.name();
    const PromptBuilder builder{site.key, kDetailsStage,
                                name + (site.meeting ? ": road meets river" : ": the river’s depth"), site.square};
    prompts.push_back(
        builder.roll(rules, table, (site.meeting ? "Roll for the crossing at " : "Roll for shallows at ") + name));
  }
  return prompts;
}

void apply_crossing_roll(Plan& plan, const RuleTables& rules, LogEntry& entry) {
  place_crossings(plan, rules);
  const TableRow& row = rules.table(entry.table).row_for(entry.roll);
  const std::string label = lower_case(row.label);
  if (entry.table == kCrossingTable) {
    entry.note = fmt::format("Crossing, rolled {}: {}", entry.roll, label);
    entry.outcome = fmt::format("The road crosses the river by a {}.", label);
  } else {
    entry.note = fmt::format("River, rolled {}: {}", entry.roll, label);
    entry.outcome = rules.find_crossing(row.result) != nullptr
                        ? "The river runs through an empty square, and is shallow enough to cross here."
                        : "The river runs through an empty square, but has no crossing here.";
  }
}

void place_crossings(Plan& plan, const RuleTables& rules) {
  plan.board.crossings.clear();
  for (const Site& site : sites_of(plan)) {
    const Answer* answer = plan.answer(site.key);
    const CrossingKind* kind = answer != nullptr ? rules.find_crossing(answer->result) : nullptr;
    if (kind == nullptr) continue;
    const RouteIntersection place =
        site.meeting ? *site.meeting : place_for_crossing(plan.board, plan.board.box_of(site.square));
    plan.board.crossings.push_back(crossing_at(place, site.key, *kind));
  }
}

void keep_crossings(Plan& plan, const Plan& before, const RuleTables& rules) {
  std::vector<std::string> keys;
  for (const Site& site : sites_of(plan)) {
    if (site.meeting) keys.push_back(site.key);
  }
  keep_road_crossings(plan, before, keys);
  if (plan.board.routes.size() != before.board.routes.size() || !undecided_crossings(before, rules).empty()) return;
  const std::set<Square> shallow = moved_shallows(plan, before);
  for (const Square square : squares_for_shallows(plan)) {
    const std::string key = square_key(kShallowsTable, square);
    if (shallow.contains(square)) {
      keep_result(plan, key, kShallowsTable);
    } else if (plan.is_answered(key) ? plan.result(key) == kShallowsTable : plan.board.is_empty(square)) {
      keep_result(plan, key, "");
    }
  }
}

void forget_built_on_shallows(Plan& plan) {
  for (const Square square : plan.board.grid.squares()) {
    if (!plan.board.is_empty(square)) plan.erase_answers(square_key(kShallowsTable, square));
  }
}

const RollTable& table_of(const Crossing& crossing, const RuleTables& rules) {
  return rules.table(crossing.key.starts_with(kShallowsTable) ? kShallowsTable : kCrossingTable);
}

}  // namespace terrain::plunder
