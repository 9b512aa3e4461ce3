#pragma once

#include <QPainter>
#include <string_view>
#include "core/board/board.h"

namespace terrain {

/// The line style, in inches from the land's top left corner. Lines and gaps grow with `unit`.

/// The routes, crossings and pieces, each as its footprint.
void paint_line_terrain(QPainter& painter, const Board& board, Inches unit);
void paint_line_routes(QPainter& painter, const std::vector<Route>& routes, TableSize table, Inches unit);
/// A ring with the wind's arrow in it.
void paint_line_wind(QPainter& painter, const Box& box, Degrees towards);

}  // namespace terrain
