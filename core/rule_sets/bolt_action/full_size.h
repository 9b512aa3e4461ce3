#pragma once

#include "core/plan/plan.h"

namespace terrain::bolt {

/// Lays the square's field, wood or hill again where it has come out under half a square across. It spills as far as
/// its centre allows, and neighbours that have spilled towards it draw back.
void bring_to_full_size(Plan& plan, Square square);

}  // namespace terrain::bolt
