#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/board/board.h"
#include "core/plan/chance.h"

namespace terrain::plunder {

/// One branch of a road or river, as guide points beside the lines between the squares, so that the curve through them
/// keeps to the sides of the squares.
struct Branch {
  Polyline guides;
  /// Its last guide is to be moved onto the first branch.
  bool joins = false;
};

/// How far a route may stray from the lines between the squares.
enum class Leeway : std::uint8_t { Little, More };

/// One of the many ways for a road or a river of this shape to lie.
std::vector<Branch> sketch_route(std::string_view shape, const Board& board, Leeway leeway, Chance& chance);

}  // namespace terrain::plunder
