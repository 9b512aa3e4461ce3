#pragma once

#include "app/render/art/shapes.h"

/// The small things that the pieces are drawn from.
namespace terrain::art {

inline constexpr QColor kWheat{0xDC, 0xBC, 0x5C};
inline constexpr std::array kCrops{QColor(0x8C, 0xBA, 0x52), QColor(0xE0, 0x92, 0x3C), QColor(0x74, 0xA8, 0x8C),
                                   QColor(0xE8, 0x6E, 0x84)};

/// A stone whose sides rise from each corner of `foot` to the same corner of `top`.
void faceted(Sketch& sketch, Point centre, const Polygon& foot, const Polygon& top, const QColor& stone, Inches height,
             Inches edge);
void rock(Sketch& sketch, Point centre, Inches radius, const QColor& colour = palette::kStone);
/// Rocks of about this size.
void rocks(Sketch& sketch, const Places& places, Inches radius, const QColor& colour);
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
/// Seedlings in a bed of soil.
void vegetable_bed(Sketch& sketch, const Box& bed, Inches spacing, const QColor& crop);
/// Ripe corn, in rows from top to bottom.
void standing_crop(Sketch& sketch, const Box& bed, const QColor& straw);
/// Many small stones.
void shingle(Sketch& sketch, const Places& places, Inches radius, const QColor& colour);
/// Many rocks, each with a sunny side.
void boulders(Sketch& sketch, const Places& places, Inches radius, const QColor& colour);
/// See-through patches, such as of moss or of bare earth.
void blotches(Sketch& sketch, const Places& places, Inches across, const QColor& colour);
/// The piece's ground, from `rim` at its outline to `heart` at `reach` inside it, in rings too fine to tell apart.
void shaded_ground(Sketch& sketch, Inches reach, const QColor& rim, const QColor& heart);
/// The piece's ground as still water, which is `deepest` in its middle.
void still_water(Sketch& sketch, const QColor& deepest);
/// Ripples that the wind has left side by side, in sand or snow. `size` is 1 for the usual ones.
void wind_ripples(Sketch& sketch, double size, const QColor& bright, const QColor& shaded);
/// The ground of a rectangular area piece.
void plot(Sketch& sketch, const QColor& colour);

}  // namespace terrain::art
