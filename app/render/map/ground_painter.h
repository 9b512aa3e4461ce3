#pragma once

#include <QPainter>

#include "core/board/board.h"

namespace terrain {

/// The cloth, without the grid, in inches from the table's top left corner. An unknown ground is plain grass.
void paint_ground(QPainter& painter, const Board& board);
/// One colour that stands for it.
QColor ground_colour(std::string_view ground);

}  // namespace terrain
