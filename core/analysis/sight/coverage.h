#pragma once

#include "core/board/board.h"

namespace terrain {

/// The share of the table that is under pieces. Ground under two counts once.
double coverage_of(const Board& board);

}  // namespace terrain
