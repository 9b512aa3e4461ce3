#pragma once

#include "core/analysis/balance/suggestions.h"
#include "core/analysis/sides/sides.h"

namespace terrain {

/// For each value, one piece that blocks sight and one that does not: the largest of those that the board has fewest
/// of.
std::vector<PieceChoice> pieces_to_add(const Plan& plan);

/// True where they answered this prompt with a place of their own.
bool was_put_by_players(const Plan& plan, const StepKey& key);

/// How a search for a fix stands.
struct FairSearchState {
  /// How many searches before it have come to nothing.
  int failures = 0;
  /// How much further from even its edits have taken the halves.
  int evenness_lost = 0;
};

/// Once two searches have failed, an edit may take the halves so far from even, for a later one to bring them back.
inline int evenness_to_spare(int failures) { return failures < 2 ? 0 : 2; }
/// What each step of that counts for, beside the sides' distance from fair.
inline constexpr double kForUnevenHalves = 0.05;

/// The single edits that might bring the sides nearer and leave the halves as even, the most promising and the least
/// disturbing first. A loose piece has still to be found room near the place that it is to go to. After each failure it
/// lists more, and trusts the forecast less.
std::vector<BoardEdit> fair_moves(const Plan& plan, const SideWalks& walks, const Sides& sides,
                                  const BalanceConstraints& constraints, FairSearchState state);

}  // namespace terrain
