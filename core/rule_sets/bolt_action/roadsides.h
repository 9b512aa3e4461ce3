#pragma once

#include "core/plan/step.h"

namespace terrain::bolt {

/// Rolls for the fence, wall or bocage on each side of the road that has no piece, and has room.
SharedStep roll_roadsides();

/// Takes away a square's roadsides, unless they are locked. Their answers stand.
void remove_roadsides(Board& board, Square square);

}  // namespace terrain::bolt
