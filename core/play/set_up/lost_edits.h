#pragma once

#include <string>

#include "core/plan/plan.h"

namespace terrain {

/// A sentence that names all that players had made or locked and that a change of set-up has no place for. It is empty
/// where there is nothing, and where the set-up has not changed.
std::string lost_edits(const Plan& before, const Plan& after);

}  // namespace terrain
