#pragma once

#include <QPainter>

#include "app/render/ground/scenery.h"
#include "app/render/paint/style.h"

/// A coast, in inches from the table's top left corner. Nothing is painted for scenery that has none.
namespace terrain {

/// What lies under the routes.
void paint_beach(QPainter& painter, const Scenery& scenery, Style style);

/// What lies over them: the water, its surf, and the rocks, the quay and the landings at its edge.
void paint_sea(QPainter& painter, const Scenery& scenery, Style style);

/// All of it in the line style, over the routes. Lines and gaps grow with `unit`.
void paint_line_coast(QPainter& painter, const Scenery& scenery, Inches unit);

}  // namespace terrain
