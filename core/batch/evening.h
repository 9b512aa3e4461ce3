#pragma once

#include "core/plan/plan.h"

namespace terrain {

/// The plan as even as moving its pieces can make it. Moves use no terrain, waste none, and keep the mix of kinds.
/// None puts a piece where it has no room.
Plan evened_by_moves(Plan plan);

/// The plan with the first suggestion accepted whose pieces have room, if it has one.
Plan balanced_without_crowding(const Plan& plan);

bool is_more_crowded(const Plan& after, const Plan& before);

}  // namespace terrain
