#pragma once

#include <QPainter>

#include "app/render/ground/ground_colours.h"
#include "app/render/ground/scenery.h"
#include "app/render/paint/style.h"

namespace terrain {

/// The part of the table that shows: on a bitmap, only what is on it.
Box shown_part(const QPainter& painter, TableSize table);

/// The ground, without its routes or its coast, in inches from the table's top left corner. On a bitmap only the part
/// that shows is worked out.
void paint_ground(QPainter& painter, const Scenery& scenery, Style style = Style::Colour);

/// Lays the colours on, enlarged smoothly, and mixed with so large a share of white.
void paint_colours(QPainter& painter, GroundColours colours, double paleness);

}  // namespace terrain
