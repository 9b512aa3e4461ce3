#pragma once

#include <QPainter>
#include "app/window/board/highlights.h"

namespace terrain {

inline constexpr QColor kToolYellow{0xFF, 0xD8, 0x5E};

/// A yellow line with a dark edge, which shows on any ground. It is 0.3 times `size` wide.
void stroke_as_tool(QPainter& painter, const QPainterPath& line, double size);

/// A route's bends, what is being dragged or drawn, the band that selects, the tape measure, the keys to sight and the
/// set-up walk's light. `painter` works in pixels.
void paint_tools(QPainter& painter, const Viewport& viewport, const Board& board, const Highlights& highlights);

}  // namespace terrain
