#pragma once

#include "app/render/art/sketch.h"

/// The small things that the pieces are drawn from.
namespace terrain::art {

/// The top of a broad-leaved tree or a bush.
void crown(Sketch& sketch, Point centre, Inches radius, const QColor& leaf);
void palm(Sketch& sketch, Point centre, Inches radius);
/// A rosette of long leaves.
void fern(Sketch& sketch, Point centre, Inches radius, const QColor& leaf);
/// Blades of grass, which lean towards the top of the table as on an old map.
QPainterPath tuft(Point foot, Point up, Inches height);
void rock(Sketch& sketch, Point centre, Inches radius, const QColor& colour = palette::kStone);
void pebble(Sketch& sketch, Point centre, Inches radius);
void ripple(Sketch& sketch, Point centre, Inches width, const QColor& colour);
void crate(Sketch& sketch, Point centre, Inches side, Degrees turn);
void barrel(Sketch& sketch, Point centre, Inches radius);
/// A straight run of dressed stones.
void masonry(Sketch& sketch, Point from, Point to, Inches thickness, Inches stone_length);

}  // namespace terrain::art
