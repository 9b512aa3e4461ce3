#pragma once

#include <vector>

#include "core/board/grid.h"
#include "core/geometry/polygon.h"

namespace terrain {

/// A straight strip from one edge of the table to the opposite one.
struct Strip {
  Polygon corners;
  /// At right angles to its sides.
  Inches width = 0;
};

/// The widest that touches none of the outlines, and is within about 20° of square to the edges.
Strip widest_open_strip(const std::vector<const Polygon*>& outlines, TableSize table, bool runs_down);

}  // namespace terrain
