#pragma once

#include <QPainter>
#include "app/window/board/scene_painter.h"

namespace terrain {

/// A route's bends, the band that selects, the tape measure and the set-up walk's light. `painter` works in pixels.
void paint_tools(QPainter& painter, const Viewport& viewport, const Board& board, const Highlights& highlights);

}  // namespace terrain
