#pragma once

#include "core/plan/step.h"

namespace terrain::plunder {

/// Rolls for each bridge or ford, and for shallows in each empty square that the river runs through.
SharedStep roll_crossings();

}  // namespace terrain::plunder
