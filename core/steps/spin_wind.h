#pragma once

#include "core/plan/step.h"

namespace terrain {

/// Spins an arrow for the way that the wind blows. `with_coast` says that the wind belongs to the coast, and is rolled
/// again and locked with it.
SharedStep spin_wind(bool with_coast);

/// The way that the plan's facts say that the wind blows.
std::optional<Degrees> wind_of(const Plan& plan);

std::string wind_effect(const Plan& plan);

inline StepKey wind_key() { return StepKey("wind"); }
/// The nearest of sixteen points to where it comes from: "NNW".
std::string_view wind_name(Degrees towards);

}  // namespace terrain
