#pragma once

#include "core/analysis/balance/suggestions.h"
#include "core/analysis/table_check.h"
#include "core/play/edits/descriptions.h"

/// Mending a board that is uneven or unfair. Every fix is tried for real, and none leaves the board worse laid.
namespace terrain {

struct TriedFix {
  Suggestion suggestion;
  Plan result;
};

/// A line for each change that a fix makes to this plan.
std::vector<ChangeText> changes_of(const TriedFix& fix, const Plan& plan);

/// The first `count` fixes, in the rules' order, and none for a board that is even. Of those that
/// are equally short, one that also mends a finding of bare ground comes first, and then the fairest.
std::vector<TriedFix> fixes_for(const Plan& plan, std::size_t count);
/// Up to `count` fixes after which the table favours no side and none of it is cut off, and none for a table that is so
/// already. A raid may favour a side. They leave the halves as even, and touch nothing that is locked or that players
/// have placed.
std::vector<TriedFix> fair_fixes_for(const Plan& plan, std::size_t count);

/// The plan with its first suggestion accepted for as long as it has one: for the scores, for the sides, or for both.
Plan evened(Plan plan);
Plan made_fair(Plan plan);
inline Plan balanced(Plan plan) { return made_fair(evened(std::move(plan))); }

/// The plan as even as moving and swapping can make it, which uses no terrain and keeps the mix of kinds.
Plan balance_by_moves(const Plan& plan);

/// What every fix leaves alone.
BalanceConstraints constraints_on(const Plan& plan);
/// A swapped piece has not chosen its place, and so may lie against the rules or leave no room for bases.
bool lies_badly(const Plan& plan, Id id);
/// True for a piece that is under its size, or leaves no way for a base past it, to a door or to a crossing.
bool is_cramped(const Plan& plan, const Piece& piece);
/// True where more pieces are crowded, break a rule or have a door that cannot be used.
bool is_worse_laid(const Plan& after, const Plan& before);

}  // namespace terrain
