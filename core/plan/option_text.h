#pragma once

#include <string>
#include <string_view>

#include "core/plan/plan.h"

/// A plan's options as players read them.
namespace terrain {

/// "Long edges", or a length in this unit.
std::string value_text(const Option& option, std::string_view value, const Unit& unit);

/// All that the seed was dealt under, beside the rule set, the scenario and the size, as in "Road: Crossroads ·
/// Objectives: 3". It is empty where each has its default.
std::string options_text(const Plan& plan);

}  // namespace terrain
