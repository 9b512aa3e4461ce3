#pragma once

#include "core/plan/plan.h"

namespace terrain {

/// The plan as even as moving its pieces can make it. Moves use no terrain, waste none, and keep the mix of kinds.
Plan evened_by_moves(Plan plan);

}  // namespace terrain
