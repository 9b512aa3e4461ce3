#include "core/steps/decide_crossings.h"

#include "core/base/find.h"
#include "core/placement/collection/usage.h"

namespace terrain {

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
  return mapped(plan.rules().crossings, [](const CrossingKind& kind) { return Choice{kind.id, kind.name}; });
}

void DecideCrossings::keep_result(Plan& plan, const StepKey& key, std::string_view result) {
  if (!plan.is_answered(key) || plan.result(key) != result) plan.answers[key] = Answer::by_hand(result);
}

void DecideCrossings::keep_road_crossings(Plan& plan, const Plan& before, const std::vector<CrossingSite>& sites) {
  const auto was_asked = [&](const Crossing& old) {
    return before.is_answered(old.key) && carries_road(old, before.board);
  };
  const std::vector<CrossingSite> roads =
      filtered(sites, [](const CrossingSite& site) { return site.road.has_value(); });
  const auto apart = [](const Crossing& one, const CrossingSite& site) { return distance(site.centre(), one.centre); };
  std::set<StepKey> kept;
  for (const auto& [crossing, site] : nearest_pairs(filtered(before.board.crossings, was_asked), roads, apart)) {
    // The old key may now name another place, which has no answer unless it is given one.
    if (crossing.key != site.key && !kept.contains(crossing.key) && is_among(crossing.key, sites, &CrossingSite::key))
      plan.answers.erase(crossing.key);
    keep_result(plan, *kept.insert(site.key).first, before.result(crossing.key));
  }
}

}  // namespace terrain
