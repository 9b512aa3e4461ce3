#pragma once

#include "core/board/board.h"
#include "core/plan/chance.h"
#include "core/rules/rule_tables.h"

/// The scatter that finishes a table, and scores nothing.
namespace terrain {

bool is_dressed(const Board& board);
/// Replaces any dressing with new: scatter where it belongs and where the ground is bare, as much in each half as in
/// the opposite one. With a collection it uses only what is left of that.
void dress(Board& board, const RuleTables& rules, Chance chance);
void undress(Board& board);
/// Dressing that a piece or a route now lies on moves to the nearest room, or is taken off.
void move_dressing_aside(Board& board);

}  // namespace terrain
