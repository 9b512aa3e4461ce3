#pragma once

#include "core/plan/plan.h"

/// Where the river and the road lie. The river keeps to the lines between the squares and the road to their insides,
/// so the two can always keep clear of each other and meet squarely.
namespace terrain::bolt {

inline StepKey enters_key() { return StepKey("river-enters"); }
inline StepKey leaves_key() { return StepKey("river-leaves"); }

bool is_road_square(const Board& board, Square square);

/// Each lays the route that the plan's answers and facts call for, if any, in place of the one that is there.
void lay_river(Plan& plan);
void lay_road(Plan& plan);

}  // namespace terrain::bolt
