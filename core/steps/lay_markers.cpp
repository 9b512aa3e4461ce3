#include "core/steps/lay_markers.h"

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/markers.h"
#include "core/placement/objectives.h"
#include "core/plan/coast_options.h"
#include "core/plan/scenario_needs.h"
#include "core/steps/prompt_builder.h"

namespace terrain {
namespace {

std::string_view deployment_of(const Plan& plan) { return plan.option(zones_key().text()); }

std::size_t objectives_wanted(const Plan& plan) {
  return static_cast<std::size_t>(whole_number_in(plan.option(objectives_key().text()), 0, limits::kMarkers));
}

std::string deployment_words(std::string_view deployment) {
  if (deployment == "corners") return "The sides deploy in opposite corners";
  if (deployment == "centre") return "One side deploys in the centre, and the other along the short edges";
  if (deployment == "landing") return "One side lands from the sea, and the other deploys inland";
  return fmt::format("The sides deploy along the {} edges", deployment == "long-edges" ? "long" : "short");
}

class LayZones : public Step {
 public:
  LayZones() : Step({.topics = {zones_key().text()}, .affects_later_steps = false, .has_no_dependents = true}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (deployment_of(plan) != kNone && !plan.is_answered(zones_key()))
      due.add(PromptBuilder{zones_key(), "Deployment"}.choose({offer("lay", "Mark the deployment zones")}, ""));
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    plan.board.zones = zones_for(plan.board, deployment_of(plan), plan.chance(zones_key(), "spots"));
    const std::string note = deployment_words(deployment_of(plan));
    return describe(entry, note, note + ". Drag a zone’s dashed line to change it.");
  }

  Changed undo(Plan& plan, const StepKey& /*key*/, const Answer& /*answer*/) const override {
    plan.board.zones.clear();
    return Changed::Facts;
  }

  [[nodiscard]] bool is_outdated(const Plan& plan, const Plan& before) const override {
    const bool has_moved_sea = plan.fact(kSeaEdge) != before.fact(kSeaEdge);
    return plan.is_answered(zones_key()) && has_moved_sea &&
           (deployment_of(plan) == "landing" || markers_are_unedited(plan, zones_key()));
  }
};

class LayObjectives : public Step {
 public:
  LayObjectives()
      : Step({.topics = {objectives_key().text()}, .affects_later_steps = false, .has_no_dependents = true}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (objectives_wanted(plan) > 0 && !plan.is_answered(objectives_key()))
      due.add(PromptBuilder{objectives_key(), "Objectives"}.choose({offer("lay", "Place the objectives")}, ""));
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    lay_objectives(plan.board, objectives_wanted(plan), plan.chance(objectives_key(), "spots"));
    entry.type = LogEntry::Type::Place;
    const std::string note = "Placed " + counted(plan.board.objectives.size(), "objective");
    return describe(entry, note, note + ". Neither side has further to walk. Drag one to move it.");
  }

  Changed undo(Plan& plan, const StepKey& /*key*/, const Answer& /*answer*/) const override {
    plan.board.objectives.clear();
    return Changed::Facts;
  }

  [[nodiscard]] bool is_outdated(const Plan& plan, const Plan& before) const override {
    return markers_are_unedited(plan, objectives_key()) &&
           (plan.board.zones != before.board.zones || plan.fact(kSeaEdge) != before.fact(kSeaEdge));
  }
};

bool has_last_stage(const Plan& plan) {
  const bool has_moorings = wants_coast(plan) && sea_depth(plan) > 0;
  return has_moorings || scenario_of(plan) != nullptr || deployment_of(plan) != kNone || objectives_wanted(plan) > 0;
}

}  // namespace

bool markers_are_unedited(const Plan& plan, const StepKey& key) {
  return plan.is_answered(key) && plan.answer(key)->source == Answer::Source::Dealt;
}

Stage markers_stage(const std::vector<SharedStep>& before) {
  Stage stage{"Game", {}};
  for (const SharedStep& step : before) stage.groups.push_back({step});
  stage.groups.push_back({std::make_shared<LayZones>()});
  stage.groups.push_back({std::make_shared<LayObjectives>()});
  stage.applies = has_last_stage;
  return stage;
}

}  // namespace terrain
