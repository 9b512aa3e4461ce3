#pragma once

#include "core/analysis/balance/standing.h"
#include "core/analysis/balance/suggestions.h"

namespace terrain {

/// Fixes of just this length that should even the cover of the top and the bottom. Those that also leave their points
/// within the aim come first, and then the least disturbing. The gardens that a fix rolls for cannot be foreseen, so
/// each must be tried before it is offered.
std::vector<Suggestion> suggest_for_cover(const Board& board, const RuleTables& rules, const Standing& standing,
                                          const BalanceConstraints& constraints, std::size_t length);

}  // namespace terrain
