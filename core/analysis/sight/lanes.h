#pragma once

#include <vector>
#include "core/board/board.h"

namespace terrain {

/// A clear line from one edge of the table to the opposite one, at the height of eyes on level ground.
struct Lane {
  Point from;
  Point to;
};

/// The longest lanes from top to bottom, and then from left to right: up to three of each, well apart.
std::vector<Lane> longest_lanes(const Board& board);
/// Every lane between 48 points on each edge, or about the first `most` of them.
std::vector<Lane> clear_lanes(const Board& board, std::size_t most);

}  // namespace terrain
