#pragma once

#include <QPainter>

#include "app/render/ground/ground_colours.h"
#include "app/render/ground/ground_style.h"
#include "app/render/paint/style.h"

namespace terrain {

/// The part of the table that shows: on a bitmap, only what is on it.
Box shown_part(const QPainter& painter, TableSize table);

/// The ground, without its routes or its coast, in inches from the table's top left corner. On a bitmap only the part
/// that shows is worked out.
void paint_ground(QPainter& painter, const Scenery& scenery, Style style = Style::Colour);

/// The tufts, ripples, trees or waves of a part of the ground. Each depends only on its place, and none leaves the
/// table, or its own side of a shore.
void paint_ground_marks(QPainter& painter, const Scenery& scenery, const Box& part, const GroundStyle& style);

/// Lays the colours on, enlarged smoothly, and mixed with so large a share of white.
void paint_colours(QPainter& painter, GroundColours colours, double paleness);

}  // namespace terrain
