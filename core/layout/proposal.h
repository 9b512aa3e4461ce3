#pragma once

#include <string_view>

#include "core/board/board.h"
#include "core/chance/chance.h"
#include "core/layout/fit.h"
#include "core/rules/rules.h"

namespace terrain {

/// True when the water of a river is in the square.
bool is_beside_river(const Board& board, Square square);

/// False for a shoreline far from any river, or a pool on a hill.
bool makes_sense(const Sort& sort, const Board& board, Square square, bool on_hill);

/// A sort of this kind that makes sense in the square, of the given origin if the kind has one, and as little used on
/// the board as any.
const Sort& proposed_sort(const Board& board, const Rules& rules, const Kind& kind, Square square, bool on_hill,
                          std::string_view origin, Chance& chance);

/// A natural place and turn for a new piece: a little off the middle of its square, or along its river bank.
Wish proposed_wish(const Board& board, const Sort& sort, Square square, Chance& chance);

}  // namespace terrain
