#pragma once

#include "core/geometry/polygon.h"

namespace terrain {

/// A cubic B-spline from the first guide point to the last, cutting the corners between.
Polyline smooth_curve(const Polyline& guides);

/// A Catmull-Rom spline, which passes through every point. A closed one does not repeat its first point.
Polyline curve_through(const Polyline& points, bool is_closed);

/// The line with its points evenly spread, about `spacing` apart.
Polyline resampled(const Polyline& line, Inches spacing);

/// The line's ends, and each point at which it strays further than `slightest` from straight (Douglas and Peucker).
Polyline simplified(std::span<const Point> line, Inches slightest);

struct Meander {
  Inches sway = 0;
  Inches wavelength = 1;
  Degrees phase = 0;
};

/// The line swaying from side to side. Its ends keep their places and their directions.
Polyline meandered(const Polyline& line, const Meander& meander);

/// The line turned by `angle` about a point on it, with the turn fading out over `reach` on each side.
Polyline twisted(Polyline line, Point pivot, Degrees angle, Inches reach);

/// The radius of the line's sharpest bend.
Inches tightest_bend(const Polyline& line);

/// The line with each corner rounded to this radius, or less where the sides are short.
Polyline filleted(const Polyline& corners, Inches radius);
/// The line moved sideways, to its right for an offset above 0.
Polyline alongside(const Polyline& line, Inches offset);
/// The same for a line or a polygon with sharp corners, which are mitred.
Polyline mitred(const Polyline& line, Inches offset, bool is_closed);

/// The outline of a wall along the line. It goes out along one side and back along the other.
Polygon strip_along(const Polyline& line, Inches thickness);
Polyline middle_of_strip(const Polygon& strip);
inline Inches thickness_of_strip(const Polygon& strip) { return distance(strip.front(), strip.back()); }

}  // namespace terrain
