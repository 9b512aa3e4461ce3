#pragma once

#include "core/plan/step.h"

namespace terrain {

/// Adds whatever the chosen scenario needs and the finished board lacks.
/// `meets_itself` is true for a plan whose rule set has seen to the scenario in its own way.
SharedStep fit_scenario(bool (*meets_itself)(const Plan&) = nullptr);

}  // namespace terrain
