#pragma once

#include "core/analysis/table_check.h"
#include "core/play/actions.h"

namespace terrain {

/// Single edits that might help with a finding of the table check. Those that disturb the board least come first.
std::vector<Action> trials_for(const Plan& plan, const Finding& finding);

}  // namespace terrain
