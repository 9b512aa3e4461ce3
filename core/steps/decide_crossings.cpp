#include "core/steps/decide_crossings.h"

#include <algorithm>
#include <tuple>

#include "core/placement/collection/usage.h"

namespace terrain {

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
    const CrossingKind* kind = plan.rules().find_crossing(kind_at(plan, site.key));
    if (kind == nullptr) continue;
    const RouteIntersection way = site.road ? *site.road : place_for_crossing(plan.board, site.area);
    plan.board.crossings.push_back(crossing_at(way, site.key, *kind));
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
