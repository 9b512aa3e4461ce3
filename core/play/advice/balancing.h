#pragma once

#include "core/analysis/balance/suggestions.h"
#include "core/analysis/table_check.h"

/// Mending a board that `judge` calls uneven. Every fix is tried for real, and none leaves the board worse laid.
namespace terrain {

struct TriedFix {
  Suggestion suggestion;
  Plan result;
};

/// The first `count` fixes, in the rules' order, and none for a board that is even. Of those that
/// are equally short, one that also mends a finding of bare ground comes first.
std::vector<TriedFix> fixes_for(const Plan& plan, std::size_t count);
/// The plan with its first suggestion accepted, if it has one.
Plan balanced(Plan plan);

/// The plan as even as moving and swapping can make it, which uses no terrain and keeps the mix of kinds.
Plan balance_by_moves(const Plan& plan);

/// True where more pieces are crowded or break a rule.
bool is_worse_laid(const Plan& after, const Plan& before);

}  // namespace terrain
