#pragma once

#include "core/plan/step.h"

namespace terrain::bolt {

/// The stage that rolls for the river, the road and the river's crossings.
Stage route_stage();

}  // namespace terrain::bolt
