#pragma once

#include <functional>

#include "core/board/board.h"

namespace terrain {

/// Scatter is only for looks, and what stands on a hill covers no more ground than the hill does.
bool covers_ground(const Piece& piece);
/// True for a piece that hides or protects, and is neither scatter nor on a hill, which does so for it.
bool gives_cover(const Piece& piece);
/// A building, or hard cover that is not a building's garden.
bool is_strong_point(const Piece& piece);
bool is_building(const Piece& piece);

/// The share of a region that is under the pieces that `counts` picks, from 0 to 1. Ground under two counts once.
double coverage(const Board& board, const Polygon& region,
                const std::function<bool(const Piece&)>& counts = covers_ground);
inline double coverage(const Board& board, const Box& region) { return coverage(board, region.corners()); }
inline double coverage(const Board& board) { return coverage(board, board.land.box()); }

}  // namespace terrain
