#pragma once

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// What follows from where players have placed their pieces. None of it changes how they lie on the same land.
namespace terrain {

/// A piece of a kind that fills squares is in the square that holds its centre. Beside the land it scores nothing.
Anchor anchor_of_placed(const Piece& piece, const Board& board, const RuleTables& rules);

/// Where players have placed a piece or a hill, the piece stands on the smallest larger hill under its centre. Each
/// hill is put before what stands on it.
void stand_on_hills(Board& board, const RuleTables& rules);

/// Carries the placed pieces, and what stands on them, to their places on land of another size. They keep their sizes
/// and angles, and those that lie together stay so, as a mill does with its yard.
void stretch_placed_pieces(Board& board, TableSize from, TableSize to);

}  // namespace terrain
