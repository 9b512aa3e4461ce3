#pragma once

#include "core/analysis/balance/suggestions.h"
#include "core/analysis/sides/sides.h"

namespace terrain {

/// For each value, one piece that blocks sight and one that does not: the largest of those that the board has fewest
/// of.
std::vector<PieceChoice> pieces_to_add(const Plan& plan);

/// True where they answered this prompt with a place of their own.
bool was_put_by_players(const Plan& plan, const StepKey& key);

/// The single edits that might bring the sides nearer and leave the halves as even, the most promising and the least
/// disturbing first. A loose piece has still to be found room near the place that it is to go to. After each of the
/// searches that were `failures`, it lists more, and trusts the forecast less.
std::vector<BoardEdit> fair_moves(const Plan& plan, const SideWalks& walks, const Sides& sides,
                                  const BalanceConstraints& constraints, int failures);

}  // namespace terrain
