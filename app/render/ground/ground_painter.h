#pragma once

#include <QPainter>

#include "app/render/ground/scenery.h"
#include "app/render/paint/style.h"

namespace terrain {

/// The ground, without its routes, in inches from the table's top left corner. On a bitmap only the part that shows is
/// worked out.
void paint_ground(QPainter& painter, const Scenery& scenery, Style style = Style::Colour);

}  // namespace terrain
