#pragma once

#include <QPainter>

#include "core/analysis/sight/line_of_sight.h"

/// A line of sight from the side. `painter` works in pixels, and `size` is that of the window's text.
namespace terrain {

/// It takes the corner of `view` that is furthest from the tape, but for the bottom left. Returns where it lies.
QRectF paint_side_view(QPainter& painter, const LineOfSight& line, const Unit& unit, const QLineF& tape,
                       const QRectF& view, double size);

/// The cross that marks where a line is blocked.
void paint_stop(QPainter& painter, Point at, double size);

}  // namespace terrain
