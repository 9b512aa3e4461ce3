#pragma once

#include "core/placement/by_hand/carry.h"
#include "core/plan/step.h"

namespace terrain {

/// Rolls for whatever the options leave open of the coast, and lays it. On land a wind comes with it.
Stage coast_stage(bool with_wind);

/// Lays the coast that the plan's facts name, in place of any that is there. With too few facts there is none.
void lay_coast(Plan& plan);

/// Carries a board over to land of another size, with its shore, its markers and what lies in the sea.
void stretch_land(Plan& plan, const Carry& carry);

/// Lays a coast's docks and boats, once the land is finished.
SharedStep lay_moorings();
inline StepKey moorings_key() { return StepKey("moorings"); }

/// "The sea lies along the bottom edge, with a harbour."
std::string coast_effect(const Plan& plan);

}  // namespace terrain
