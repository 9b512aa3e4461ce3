#pragma once

#include "core/analysis/balance/standing.h"
#include "core/analysis/balance/suggestions.h"

namespace terrain {

/// Two squares that exchange what they hold, two loose pieces that swap, or one that moves to another quarter.
struct BalancingMove {
  /// A `MovePiece` goes to the middle of its quarter, where the caller has still to find it room.
  BoardEdit edit;
  /// What it leaves: the distance from even, how lopsided the filled squares are, and the sum of all the gaps.
  int distance = 0;
  int lopsidedness = 0;
  int gap_sum = 0;
  /// Squares with a route, and loose pieces that are large or unlike in size, disturb the board more.
  double disturbance = 0;
};

/// Every move that brings the board nearer to even, or leaves it as near and spreads its filled squares better. They
/// are in reading order.
std::vector<BalancingMove> helpful_moves(const Board& board, const Standing& standing,
                                         const BalanceConstraints& constraints);

}  // namespace terrain
