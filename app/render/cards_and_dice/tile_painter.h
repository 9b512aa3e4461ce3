#pragma once

#include <QPainter>

#include "core/plan/plan.h"

namespace terrain {

/// A square card with its feature, name and size. With no tile, it paints the back.
void paint_tile(QPainter& painter, const Box& box, const Tile* tile);

/// A face-down pile of square cards or of playing cards.
void paint_pile(QPainter& painter, Point centre, double height, bool of_tiles);

}  // namespace terrain
