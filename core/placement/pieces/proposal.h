#pragma once

#include <string_view>

#include "core/board/board.h"
#include "core/plan/chance.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// True when the water of a river is in the square.
bool is_beside_river(const Board& board, Square square);

/// A type of this kind that suits the square, as a shoreline far from any river or a pool on a hill would not. It is of
/// the given origin if the kind has one, and as little used on the board as any.
const PieceType& proposed_type(const Board& board, const RuleTables& rules, const TerrainKind& kind, Square square,
                               bool on_hill, std::string_view origin, Chance& chance);

/// True when a road runs through the square or one of the eight around it.
bool is_next_to_road(const Board& board, Square square);
Degrees bearing_to_road(const Board& board, Point from);

}  // namespace terrain
