#pragma once

#include "core/placement/placer/placer.h"

/// Keeping each piece to the side of the water's edge that it needs.
namespace terrain {

/// Where a dock lies square to the shore, with its landward end on dry ground.
Candidate berth_for_dock(const Shore& shore, const Piece& dock, Inches along);

/// Poses for a piece that needs the shore or the water, the nearest to where it lies first.
std::vector<Candidate> berths_near(const Shore& shore, const Piece& piece);

/// True for a boat or a ship that lies against a dock.
bool lies_at(const Piece& boat, const Piece& dock);

/// Boats that lay at a dock go along with it.
void carry_boats(Board& board, const Piece& dock_before, const Piece& dock);

/// Gives the board a coast on the same edge with another shore. What lay on the shore or near it goes along.
void move_shore(Board& board, const Coast& coast);

/// Each piece that is on the wrong side of the water's edge, or on a way to it, moves to the nearest place that suits.
void keep_to_waterside(Board& board);

}  // namespace terrain
