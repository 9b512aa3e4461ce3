#pragma once

#include "core/plan/plan.h"

/// Where the river and the road lie. The river keeps to the lines between the squares and the road to their insides,
/// so the two can always keep clear of each other and meet squarely.
namespace terrain::bolt {

inline constexpr std::string_view kEntersKey = "river-enters";
inline constexpr std::string_view kLeavesKey = "river-leaves";

bool is_road_square(const Plan& plan, Square square);

/// These lay the route that the plan's answers and facts call for, if any, in place of the one that is there.
void lay_river(Plan& plan);
void lay_road(Plan& plan);

}  // namespace terrain::bolt
