#pragma once

#include <string>
#include <vector>

#include "core/board/board.h"

/// Measurements by Boost.Geometry, which shares no code with the engine's own geometry.
namespace terrain::test {

/// 0 where they touch or overlap.
Inches gap_between(const Polygon& a, const Polygon& b);
Inches gap_to_line(const Polygon& polygon, const Polyline& line);
Inches gap_to_point(const Polygon& polygon, Point point);
Inches line_gap_to_point(const Polyline& line, Point point);
std::vector<Point> crossing_points(const Polyline& a, const Polyline& b);
double slow_area(const Polygon& polygon);
Inches length_inside(const Polyline& line, const Box& box);

/// A sentence for each piece that is off the table, centred outside its square, on a route or another piece, or on
/// the wrong side of the water's edge.
/// Pieces that are marked as crowded are let off.
std::vector<std::string> layout_faults(const Board& board);

}  // namespace terrain::test
