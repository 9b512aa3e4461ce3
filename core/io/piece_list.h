#pragma once

#include <string>

#include "core/board/board.h"

namespace terrain {

/// A heading and a row for each piece, for a board that has no grid. Lengths are inches.
std::string pieces_csv(const Board& board);

}  // namespace terrain
