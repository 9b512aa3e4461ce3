#pragma once

#include "core/board/board.h"
#include "core/chance/chance.h"
#include "core/layout/loose.h"
#include "core/rules/rules.h"

namespace terrain {

/// Keeping a board to the terrain that players own.

/// How many of an owned sort are not on the board.
int left_of(const Sort& sort, const Board& board);
/// The same for all the owned sorts of a kind.
int left_of(const Kind& kind, const Board& board, const Rules& rules);
/// The owned sort of this kind that there is most left of, or null.
const Sort* on_shelf(const Kind& kind, const Board& board, const Rules& rules);

/// Where a piece that changes its size may go. It may be empty.
using SpotTestFor = std::function<SpotTest(const Piece&)>;

/// Puts an owned piece in the place of each that is not one, or that there are too few of. It is of the same kind if
/// any is left, else of the same value, else of a kind that `chance` picks, favouring those of `table`. Failing that
/// the place is left empty. Returns a clause for each that is not of the same kind.
std::vector<std::string> take_from_shelf(Board& board, const Rules& rules, const RollTable* table, Chance& chance,
                                         const SpotTestFor& spots);

/// Shortens each kind of route to the length that is owned. Returns a clause for each that it has cut.
std::vector<std::string> cut_routes_to_stock(Board& board, const Rules& rules);

}  // namespace terrain
