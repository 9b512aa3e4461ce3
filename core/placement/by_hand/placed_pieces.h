#pragma once

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// What follows from where players have placed their pieces. None of it changes how they lie.
namespace terrain {

/// A piece of a kind that fills squares is in the square that holds its centre. Beside the land it scores nothing.
Anchor anchor_of_placed(const Piece& piece, const Board& board, const RuleTables& rules);

/// Where players have placed a piece or a hill, the piece stands on the smallest larger hill under its centre. Each
/// hill is put before what stands on it.
void stand_on_hills(Board& board, const RuleTables& rules);

}  // namespace terrain
