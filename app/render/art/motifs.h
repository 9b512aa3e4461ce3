#pragma once

#include "app/render/art/sketch.h"

/// The small things that the pieces are drawn from.
namespace terrain::art {

/// Blades of grass, which lean towards the top of the table as on an old map.
QPainterPath tuft(Point foot, Point up, Inches height);
/// A stone whose sides rise from each corner of `foot` to the same corner of `top`.
void faceted(Sketch& sketch, Point centre, const Polygon& foot, const Polygon& top, const QColor& stone, Inches height,
             Inches edge);
void rock(Sketch& sketch, Point centre, Inches radius, const QColor& colour = palette::kStone);
void pebble(Sketch& sketch, Point centre, Inches radius);
void ripple(Sketch& sketch, Point centre, Inches width, const QColor& colour);
void crate(Sketch& sketch, Point centre, Inches side, Degrees turn);
void barrel(Sketch& sketch, Point centre, Inches radius);
/// A straight run of dressed stones.
void masonry(Sketch& sketch, Point from, Point to, Inches thickness, Inches stone_length);

/// A cow, a goat or a pig. `size` is its length.
void beast(Sketch& sketch, Point at, Inches size, const QColor& coat, const QColor& markings);
void haystack(Sketch& sketch, Point at, Inches radius);
/// The logs lie from top to bottom.
void log_pile(Sketch& sketch, const Box& box);
void well(Sketch& sketch, Point at, Inches radius);
void jar(Sketch& sketch, Point at, Inches radius);
/// Round plants in rows.
void seedlings(Sketch& sketch, const Box& bed, Inches spacing, const QColor& leaf);
/// Ripe corn, in rows from top to bottom.
void standing_crop(Sketch& sketch, const Box& bed, const QColor& straw);
/// Many small stones.
void shingle(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& colour);
/// Many rocks, each with a sunny side.
void boulders(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& colour);
/// A winding ridge of snow or sand, with a bright side towards the sun. It spreads `spread` to each side.
void drift(Sketch& sketch, Point from, Point to, Inches spread, const QColor& bright, const QColor& shaded);
/// Colours the piece's ground from `rim` at its outline to `heart` at `reach` inside it, in rings too fine to tell
/// apart.
void shade_rings(Sketch& sketch, Inches reach, const QColor& rim, const QColor& heart);
/// The piece's ground as still water, which is `deepest` in its middle.
void still_water(Sketch& sketch, const QColor& deepest);
/// Ripples that the wind has left side by side, in sand or snow.
void wind_ripples(Sketch& sketch, double size, const QColor& bright, const QColor& shaded);
/// The ground of a rectangular area piece.
void plot(Sketch& sketch, const QColor& colour);

}  // namespace terrain::art
