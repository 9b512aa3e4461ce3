#pragma once

#include <string_view>

#include "core/board/board.h"
#include "core/placement/fit.h"
#include "core/plan/chance.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// True when the water of a river is in the square.
bool is_beside_river(const Board& board, Square square);

/// False for a shoreline far from any river, or a pool on a hill.
bool makes_sense(const PieceType& type, const Board& board, Square square, bool on_hill);

/// A type of this kind that makes sense in the square, of the given origin if the kind has one, and as little used on
/// the board as any.
const PieceType& proposed_type(const Board& board, const RuleTables& rules, const TerrainKind& kind, Square square,
                               bool on_hill, std::string_view origin, Chance& chance);

/// A natural place and turn for a new piece: a little off the middle of its square, or along its river bank.
PreferredPose proposed_pose(const Board& board, const PieceType& type, Square square, Chance& chance);

}  // namespace terrain
