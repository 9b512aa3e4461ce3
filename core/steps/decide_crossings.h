#pragma once

#include <algorithm>

#include "core/placement/routes_and_shore/route_intersections.h"
#include "core/steps/prompt_builder.h"

namespace terrain {

/// A place on the water that the rules ask about.
struct CrossingSite {
  StepKey key;
  /// Where a road crosses. Without one, the crossing goes wherever there is most room within `area`.
  std::optional<RouteIntersection> road;
  Box area;

  [[nodiscard]] Point centre() const { return road ? road->at : area.centre(); }
};

/// Gives each thing a place of its own, for as long as there are places. The pairs that cost least are made first.
template <typename Thing, typename Place, typename Cost>
std::vector<std::pair<Thing, Place>> nearest_pairs(std::vector<Thing> things, std::vector<Place> places,
                                                   const Cost& cost) {
  const auto place_for = [&](const Thing& thing) {
    return std::ranges::min_element(places, {}, [&](const Place& place) { return cost(thing, place); });
  };
  std::vector<std::pair<Thing, Place>> pairs;
  while (!things.empty() && !places.empty()) {
    const auto thing =
        std::ranges::min_element(things, {}, [&](const Thing& each) { return cost(each, *place_for(each)); });
    pairs.emplace_back(*thing, *place_for(*thing));
    places.erase(place_for(*thing));
    things.erase(thing);
  }
  return pairs;
}

/// Keeps the board's crossings in line with the routes and with the answers. A rule set says where the sites are, and
/// how each is asked about.
class DecideCrossings : public Step {
 public:
  DecideCrossings() : Step({.topics = {std::string(kTopic)}}) {}

  Changed undo(Plan& /*plan*/, const StepKey& /*key*/, const Answer& /*answer*/) const override {
    return Changed::Crossings;
  }
  void follow(Plan& plan, Changed changed) const override;

  /// Unless a rule set has others, they are `crossing/1`, `crossing/2` and so on, wherever a road meets water.
  [[nodiscard]] virtual std::vector<CrossingSite> sites(const Plan& plan) const { return road_sites(plan.board); }
  /// Each place where a road meets water gets the answer that the nearest such place had before, and a new one is left
  /// to be asked about.
  virtual void keep_crossings(Plan& plan, const Plan& before) const { keep_road_crossings(plan, before, sites(plan)); }
  /// The places where players may put a crossing by hand, though no road calls for one.
  [[nodiscard]] virtual std::vector<CrossingSite> spare_sites(const Plan& /*plan*/) const { return {}; }
  [[nodiscard]] std::vector<StepKey> spare_crossings(const Plan& plan) const {
    return mapped(spare_sites(plan), &CrossingSite::key);
  }
  /// What players may put in the place of an answer.
  [[nodiscard]] virtual std::vector<Choice> alternatives(const Plan& plan, const StepKey& key) const;

  /// Answers the key by hand, unless its answer has this result already.
  static void keep_result(Plan& plan, const StepKey& key, std::string_view result);

 protected:
  static constexpr std::string_view kTopic = "crossing";

  /// The id of the kind of crossing that is there, if any is.
  [[nodiscard]] virtual std::string_view kind_at(const Plan& plan, const StepKey& key) const {
    return plan.result(key);
  }

  static std::vector<CrossingSite> road_sites(const Board& board);
  static void keep_road_crossings(Plan& plan, const Plan& before, const std::vector<CrossingSite>& sites);
};

}  // namespace terrain
