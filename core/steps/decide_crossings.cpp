#include "core/steps/decide_crossings.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>
#include <utility>
#include "core/placement/mirror.h"
#include "core/placement/twin_routes.h"
#include "core/placement/usage.h"

namespace terrain {
namespace {

Point place_of(const CrossingSite& site) { return site.road ? site.road->at : site.area.centre(); }

/// On a symmetric board, one that is off the road lies opposite an earlier one that is waiting for its twin.
Crossing crossing_on(const CrossingSite& site, const CrossingKind& kind, const Board& board) {
  if (site.road) return crossing_at(*site.road, site.key, kind);
  Crossing crossing = crossing_at(place_for_crossing(board, site.area), site.key, kind);
  for (const Crossing& earlier : board.crossings) {
    const Point opposite = reflected(earlier.centre, board.land, kHalfTurn);
    if (!board.is_symmetric || !site.area.grown(0.02).contains(opposite) || twin_of(earlier, board) != nullptr ||
        distance(board.nearest_route_point(opposite, kRiver).value_or(Point{}), opposite) > 0.1)
      continue;
    crossing.centre = opposite;
    crossing.direction = reflected(earlier.direction, kHalfTurn);
  }
  return crossing;
}

bool carries_road(const Crossing& crossing, const Board& board) {
  return std::ranges::any_of(road_crossings(board), [&crossing](const RouteIntersection& road) {
    return distance(road.at, crossing.centre) < 0.1;
  });
}

}  // namespace

DecideCrossings::DecideCrossings() { traits.topics = {std::string(kTopic)}; }

std::vector<CrossingSite> DecideCrossings::road_sites(const Board& board) {
  std::vector<CrossingSite> sites;
  for (const RouteIntersection& road : road_crossings(board))
    sites.push_back({StepKey(kTopic, sites.size() + 1), road, {}});
  return sites;
}

void DecideCrossings::follow(Plan& plan, Changed /*changed*/) const {
  plan.board.crossings.clear();
  for (const CrossingSite& site : sites(plan)) {
    if (const CrossingKind* kind = plan.rules().find_crossing(kind_at(plan, site.key)))
      plan.board.crossings.push_back(crossing_on(site, *kind, plan.board));
  }
  keep_crossings_to_collection(plan.board, plan.rules());
}

void DecideCrossings::revise_answers(Plan& plan, const BoardChange& change) const {
  if (change.keeps_crossings) keep_road_crossings(plan, *change.before, sites(plan));
}

void DecideCrossings::copy_to_twins(Plan& plan, const Plan& before) const {
  std::map<StepKey, StepKey> twins;
  for (const Plan* each : {&std::as_const(plan), &before}) {
    for (const StepKey& key : std::views::keys(each->answers)) {
      if (key.square() && plan.rule_set->step_for(key) == this) twins[key] = key.mirrored(plan.board.grid, kHalfTurn);
    }
  }
  const std::vector<CrossingSite> all = sites(plan);
  for (const CrossingSite& site : all) {
    for (const CrossingSite& other : all) {
      if (distance(reflected(place_of(site), plan.board.land, kHalfTurn), place_of(other)) < 0.2)
        twins[site.key] = other.key;
    }
  }
  const auto has_changed = [&](const StepKey& key) {
    return plan.is_answered(key) != before.is_answered(key) || plan.result(key) != before.result(key);
  };
  for (const auto& [key, twin] : twins) {
    if (key == twin || (has_changed(twin) && !has_changed(key))) continue;
    if (plan.is_answered(key)) {
      keep_result(plan, twin, std::string(plan.result(key)));
    } else if (has_changed(key) && !has_changed(twin)) {
      plan.answers.erase(twin);
    }
  }
}

std::vector<Choice> DecideCrossings::alternatives(const Plan& plan, const StepKey& /*key*/) const {
  std::vector<Choice> choices;
  for (const CrossingKind& kind : plan.rules().crossings) choices.push_back({kind.id, kind.name});
  return choices;
}

void DecideCrossings::keep_result(Plan& plan, const StepKey& key, std::string_view result) {
  if (!plan.is_answered(key) || plan.result(key) != result) plan.answers[key] = Answer::by_hand(result);
}

void DecideCrossings::keep_road_crossings(Plan& plan, const Plan& before, const std::vector<CrossingSite>& sites) {
  std::vector<std::tuple<Inches, StepKey, StepKey>> pairs;
  for (const Crossing& old : before.board.crossings) {
    if (!before.is_answered(old.key) || !carries_road(old, before.board)) continue;
    for (const CrossingSite& site : sites) {
      if (site.road) pairs.emplace_back(distance(site.road->at, old.centre), old.key, site.key);
    }
  }
  std::ranges::sort(pairs);
  std::set<StepKey> old_keys;
  std::set<StepKey> new_keys;
  for (const auto& [apart, old_key, new_key] : pairs) {
    if (old_keys.contains(old_key) || new_keys.contains(new_key)) continue;
    old_keys.insert(old_key);
    new_keys.insert(new_key);
    keep_result(plan, new_key, before.result(old_key));
  }
  for (const CrossingSite& site : sites) {
    if (old_keys.contains(site.key) && !new_keys.contains(site.key)) plan.answers.erase(site.key);
  }
}

}  // namespace terrain
