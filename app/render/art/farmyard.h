#pragma once

#include "app/render/art/sketch.h"

/// The small things that lie about in farms, gardens and open country.
namespace terrain::art {

/// A cow, a goat or a pig. `size` is its length.
void beast(Sketch& sketch, Point at, Inches size, const QColor& coat, const QColor& markings);
void haystack(Sketch& sketch, Point at, Inches radius);
/// The logs lie from top to bottom.
void log_pile(Sketch& sketch, const Box& box);
void well(Sketch& sketch, Point at, Inches radius);
void jar(Sketch& sketch, Point at, Inches radius);
/// Round plants in rows.
void seedlings(Sketch& sketch, const Box& bed, Inches spacing, const QColor& leaf);
/// Many small stones.
void shingle(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& colour);
/// Many rocks, each with a sunny side.
void boulders(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& colour);
/// A winding ridge of snow or sand, with a bright side towards the sun. It spreads `spread` to each side.
void drift(Sketch& sketch, Point from, Point to, Inches spread, const QColor& bright, const QColor& shaded);
/// The ground of a rectangular area piece.
void plot(Sketch& sketch, const QColor& colour);

}  // namespace terrain::art
