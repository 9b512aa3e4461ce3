#pragma once

#include "core/plan/step.h"

namespace terrain {

/// Rolls on the table that a square's card calls for, and puts the piece there. A hill is rolled for again, for what
/// stands on it.
SharedStep roll_terrain(const RuleTables& rules);

}  // namespace terrain
