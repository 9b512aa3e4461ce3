#pragma once

#include "core/board/board.h"
#include "core/placement/loose_placement.h"
#include "core/plan/chance.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// Keeping a board to the terrain that players own.

/// How many of an owned type are not on the board.
int left_of(const PieceType& type, const Board& board);
/// How many owned pieces of a kind are not on the board.
int left_of(const TerrainKind& kind, const Board& board, const RuleTables& rules);
/// The owned type of this kind that there is most left of, or null.
const PieceType* owned_type_left(const TerrainKind& kind, const Board& board, const RuleTables& rules);

/// Where a piece that changes its size may go. It may be empty.
using SpotTestFor = std::function<SpotTest(const Piece&)>;

/// Puts an owned piece in the place of each that is not one, or that there are too few of. It is of the same kind if
/// any is left, else of the same value, else of a kind that `chance` picks, favouring those of `table`. Failing that
/// the place is left empty. Returns a clause for each that is not of the same kind.
std::vector<std::string> substitute_owned_pieces(Board& board, const RuleTables& rules, const RollTable* table,
                                                 Chance& chance, const SpotTestFor& spots);

/// Shortens each kind of route to the length that is owned. Returns a clause for each that it has cut.
std::vector<std::string> cut_routes_to_collection(Board& board, const RuleTables& rules);

}  // namespace terrain
