#pragma once

#include "app/render/art/sketch.h"

/// Shapes that are gathered into one path and painted at a stroke, which keeps an SVG small.
namespace terrain::art {

/// `notch` is how far out the gaps between its points lie, as a share of the radius.
QPainterPath star(Point centre, Inches radius, int points, double notch, Degrees start);
/// Leaves of uneven length round a point. The more there are, the narrower each is.
QPainterPath rosette(Point centre, Inches radius, int leaves, Degrees start);
/// A cloud of round lobes, no two alike.
QPainterPath lobed(Point centre, Inches radius, int lobes, Degrees start);
/// A smooth, uneven patch.
QPainterPath blot(Sketch& sketch, Point centre, Inches across, Inches down);
QPainterPath blots(Sketch& sketch, const Places& places, Inches across, Inches down);
/// A Christian cross, whose head is `up` from its middle.
QPainterPath upright_cross(Point middle, Point up);
/// An oblong from one point to another, and `extra` longer.
QPainterPath beam(Point from, Point to, Inches width, Inches extra = 0);
QPainterPath oval(Point centre, Inches across, Inches down, Degrees turn);
QPainterPath discs(const Places& centres, Inches radius);

/// A quarter turn clockwise.
inline Point right_of(Point way) { return {-way.y, way.x}; }
/// The line right round a shape.
Polyline circuit(Polygon shape);
/// Clockwise from the bearing `start`.
Polyline arc_round(Point centre, Inches radius, Degrees start, Degrees sweep, int steps);
/// The ring drawn a `share` of the way towards a circle about the origin.
Polygon rounder(Polygon ring, Inches radius, double share);

/// How many steps of about `step` make up `whole`. There is at least one, and never endless detail.
int steps_in(Inches whole, Inches step, int most = 40);
/// The box cut into equal cells, row by row.
std::vector<Box> cells_of(const Box& box, int columns, int rows);
/// The middles of cells of about that size.
Places grid_in(const Box& box, Inches across, Inches down, int most = 24);
/// Lines from side to side, and from top to bottom.
QPainterPath rows_in(const Box& box, Inches spacing);
QPainterPath columns_in(const Box& box, Inches spacing);
/// The box made smaller, but never to nothing.
Box inset(const Box& box, Inches by);

}  // namespace terrain::art
