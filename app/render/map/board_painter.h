#pragma once

#include <QPainter>

#include "app/render/map/ground_painter.h"
#include "app/render/map/labels.h"
#include "core/board/board.h"

/// Boards are painted in inches from the table's top left corner, for the screen and for every export alike.
namespace terrain {

void paint_grid(QPainter& painter, const Board& board, Style style = Style::Colour);
/// The wooden rim, which lies just outside the table.
void paint_frame(QPainter& painter, const Board& board);
Inches frame_width(const Board& board);
/// The column letters above the table and the row numbers to its left, or rulers where there are no squares.
/// Each is turned by `turn`.
void paint_square_names(QPainter& painter, const Board& board, const QColor& colour, Degrees turn = 0);

/// The table from edge to edge, with no grid and no lettering.
void paint_bare_board(QPainter& painter, const Board& board, Style style);
/// The bare board with its grid.
void paint_gridded_board(QPainter& painter, const Board& board, Style style);
/// The wind, the sectors' numbers, the labels and the values.
void paint_board_lettering(QPainter& painter, const Board& board, Style style, const LabelRoom& room);
void paint_sector_numbers(QPainter& painter, const Board& board, Style style = Style::Colour, Inches least_size = 0);

/// A piece on its own, as large as fits, on a patch of its ground. With no piece it is only the patch. Any units will
/// do.
void paint_sample(QPainter& painter, const Box& frame, const Piece* piece, std::string_view ground);

}  // namespace terrain
