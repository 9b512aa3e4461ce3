#pragma once

#include "core/analysis/balance/suggestions.h"
#include "core/plan/plan.h"

namespace terrain {

/// The first `count` fixes for a board that is judged by its cover. Each has been tried, and evens it. The shortest
/// come first, and of those any that also leave the points of the long sides within the largest allowed gap. Where
/// cover is even already, they are for the points alone.
std::vector<Suggestion> cover_fixes(const Plan& plan, const BalanceConstraints& constraints, std::size_t count);

}  // namespace terrain
