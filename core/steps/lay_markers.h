#pragma once

#include "core/plan/step.h"

namespace terrain {

/// Each is also the name of the option that asks for it. Its answer is by hand once players have changed what it laid.
inline StepKey zones_key() { return StepKey("deployment"); }
inline StepKey objectives_key() { return StepKey("objectives"); }

/// True while the markers of that key lie as the program laid them.
bool markers_are_unedited(const Plan& plan, const StepKey& key);

/// Adds whatever the chosen scenario needs and the finished board lacks.
/// `meets_itself` is true for a plan whose rule set has seen to the scenario in its own way.
SharedStep fit_scenario(bool (*meets_itself)(const Plan&) = nullptr);

/// The last stage: the steps `before`, and then the zones and the objectives that the options ask for.
Stage markers_stage(const std::vector<SharedStep>& before = {});

}  // namespace terrain
