#pragma once

#include "core/plan/step.h"

namespace terrain::bolt {

/// The stage that rolls for the river, the road and the river's crossings.
Stage route_stage();

/// The rolls for each red card: what it is, its garden, and its facing. A square is finished before the next is begun.
SharedStep roll_plots();

/// Rolls for the fence, wall or bocage on each side of the road that has no piece, and has room.
SharedStep roll_roadsides();

/// For each road square in turn, the side that its piece would take, and whether each side has room for a fence. Two
/// lines of a road that agree in this call for the same rolls.
std::vector<bool> room_for_roadsides(Board board);

enum class Verges : std::uint8_t { Whole, FarEnds };
/// The board with a stand-in on each verge in and round the square that has yet to be rolled for, so that a piece at
/// `side` can be laid without taking any roll away.
Board with_verges_kept(const Plan& plan, Square square, Point side, Verges kept = Verges::Whole);
/// Takes away a square's roadsides, unless they are locked. Their answers stand.
void remove_roadsides(Board& board, Square square);

}  // namespace terrain::bolt
