#pragma once

#include "core/plan/step.h"

namespace terrain::bolt {

/// The rolls for each red card: what it is, its garden, and its facing. A square is finished before the next is begun.
SharedStep roll_plots();

}  // namespace terrain::bolt
