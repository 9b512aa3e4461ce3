#pragma once

#include "core/plan/step.h"

namespace terrain {

/// Each is also the name of the option that asks for it. Its answer is by hand once players have changed what it laid.
inline StepKey zones_key() { return StepKey("deployment"); }
inline StepKey objectives_key() { return StepKey("objectives"); }

/// True while the markers of that key lie as the program laid them.
bool markers_are_unedited(const Plan& plan, const StepKey& key);

/// The last stage: the steps `before`, and then the zones and the objectives that the options ask for.
Stage markers_stage(const std::vector<SharedStep>& before = {});

}  // namespace terrain
