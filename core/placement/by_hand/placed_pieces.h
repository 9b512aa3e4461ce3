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

/// What to add to a place of one table for the same spot of another, where a sea has taken or left some of its land.
/// There is none for a table of another size.
std::optional<Point> shift_between(const Box& old_table, const Box& table);
/// True for a piece that keeps its spot while the table keeps its size. What needs water goes with the sea.
bool keeps_its_spot(const Piece& piece);

/// Carries the placed pieces, and what stands on them, to other land, at their sizes and angles. With a `shift` they keep
/// their spots. Otherwise those that lie together go along together, as a mill does with its yard.
void carry_placed_pieces(Board& board, TableSize from, TableSize to, std::optional<Point> shift);

}  // namespace terrain
