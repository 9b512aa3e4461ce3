#include "core/rule_sets/blood_and_plunder/blood_and_plunder.h"

#include <fmt/format.h>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/steps/coast_steps.h"
#include "core/steps/deal_half.h"
#include "core/steps/lay_markers.h"
#include "core/steps/roll_entrances.h"
#include "core/steps/roll_fact.h"
#include "core/steps/spin_wind.h"

namespace terrain::plunder {
namespace {

constexpr std::string_view kPresenceTable = "routes";

/// Whether there is a road, a river, both or neither.
class RollRoutePresence : public Step {
 public:
  RollRoutePresence()
      : Step({.topics = {std::string(kPresenceTable)},
              .rerolled_with_routes = {std::string(kRoad), std::string(kRiver)}}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (!plan.is_answered(StepKey(kPresenceTable)) && !undecided_kinds(plan).empty())
      due.add(PromptBuilder{StepKey(kPresenceTable), "Road and river"}.roll(plan.rules(), kPresenceTable,
                                                                            "Roll for a road or river"));
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const override {
    std::vector<std::string> coming;
    const std::vector<std::string> undecided = undecided_kinds(plan);
    for (const std::string& kind : undecided) {
      if (answer.result == kind || answer.result == "both") {
        coming.push_back(with_article(kind));
      } else {
        plan.facts[kind] = std::string(kNone);
      }
    }
    const std::string gained = coming.empty() ? "no " + listed(undecided, "or") : listed(coming, "and");
    entry.note = fmt::format("Rolled {}: {}", answer.roll, gained);
    entry.outcome = coming.empty() ? fmt::format("The roll adds {}.", gained)
                                   : fmt::format("The board has {}. The next roll gives the shape.", gained);
    return Changed::Layout;
  }

  Changed undo(Plan& plan, const StepKey& /*key*/, const Answer& /*answer*/) const override {
    for (const std::string& kind : traits.rerolled_with_routes) {
      if (plan.option(kind) != "roll" || plan.is_answered(StepKey(kind))) continue;
      plan.facts.erase(kind);
      plan.board.remove_routes(kind);
    }
    return Changed::Layout;
  }

 private:
  [[nodiscard]] std::vector<std::string> undecided_kinds(const Plan& plan) const {
    const auto is_undecided = [&](const std::string& kind) {
      return !plan.facts.contains(kind) && plan.option(kind) == "roll";
    };
    return filtered(traits.rerolled_with_routes, is_undecided);
  }
};

class RollRouteShape : public RollRoute {
 public:
  explicit RollRouteShape(const std::string& kind)
      : RollRoute(kind, "The " + kind, "the " + kind + "’s shape", [kind](Plan& plan) { lay_route(plan, kind); }) {}

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const Changed changed = RollRoute::apply(plan, prompt, answer, entry);
    const std::string& label = drawn_label(plan, entry);
    entry.note = fmt::format("{}, rolled {}: {}", capitalised(name()), answer.roll, label);
    entry.outcome = fmt::format("{}. Lay it as shown, or click the {} to lay it another way.", label, name());
    return changed;
  }
};

}  // namespace

void define(RuleSet& rule_set) {
  Stage routes{.name = "Routes", .groups = {{std::make_shared<RollRoutePresence>()}, {}}, .stays_finished = true};
  for (const std::string& kind : rule_set.info.routes)
    routes.groups.back().push_back(std::make_shared<RollRouteShape>(kind));
  const auto [top, bottom] = deal_halves(rule_set.hooks, roll_terrain(rule_set.rules));
  const Stage details{"Details", {{roll_crossings(), roll_entrances()}}};
  rule_set.stages = {coast_stage(true), routes, top, bottom, details, markers_stage({fit_scenario(), lay_moorings()})};
  rule_set.effects = {coast_effect, wind_effect};
  rule_set.hooks.stretch = stretch_board;
}

}  // namespace terrain::plunder
