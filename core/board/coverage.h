#pragma once

#include <functional>

#include "core/board/board.h"

namespace terrain {

/// The share of a region that is under terrain, from 0 to 1. Scatter is left out, as it is only for looks, and ground
/// under two pieces counts once.
double coverage(const Board& board, const Box& region);
inline double coverage(const Board& board) { return coverage(board, board.land.box()); }

/// The share of a region of any shape that is under the pieces that `counts` picks.
double coverage(const Board& board, const Polygon& region, const std::function<bool(const Piece&)>& counts);

}  // namespace terrain
