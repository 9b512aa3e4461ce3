#pragma once

#include <vector>

#include "core/board/board.h"

namespace terrain {

/// A worn path from each door to the nearest road or earlier path, or with neither to another door or the table's edge.
/// It goes round pieces and never crosses water. Paths are looked for on a mesh of `step`.
std::vector<Polyline> footpaths_on(const Board& board, Inches step);

}  // namespace terrain
