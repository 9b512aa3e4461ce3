#pragma once

#include "core/analysis/balance/fix_search.h"
#include "core/analysis/balance/suggestions.h"

namespace terrain {

/// Where terrain may be changed: a square, the place of a loose piece, or the open ground of a quarter.
struct Slot {
  /// With no grid of squares, it is a quarter. The slot of a loose piece has that instead.
  Square square;
  const Piece* piece = nullptr;
  ScoreGaps pull;
  /// What it holds adds this to each tally.
  Leads worth{};
  bool is_filled = false;
  bool has_route = false;
  bool wants_terrain = false;
};

Leads worth_of(const Piece& piece, const Standing& standing);
/// All that the constraints leave free, in reading order.
std::vector<Slot> slots_on(const Board& board, const Standing& standing, const BalanceConstraints& constraints);
/// The edit that exchanges what two slots hold. It starts from one that has something in it.
BoardEdit move_between(const Slot& one, const Slot& later, const Board& board);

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
std::vector<BalancingMove> helpful_moves(const Board& board, const Standing& standing, const std::vector<Slot>& slots);

}  // namespace terrain
