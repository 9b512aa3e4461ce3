#pragma once

#include <QPainter>

#include "app/render/ground/ground_painter.h"
#include "app/render/map/labels.h"
#include "app/render/paint/text_painter.h"
#include "core/plan/plan.h"

/// Boards are painted in inches from the land's top left corner, for the screen and for every export alike.
namespace terrain {

/// For the length of a scope, moves a painter's origin from the corner of the whole table to that of the land.
class OnLand {
 public:
  OnLand(QPainter& painter, const Board& board) : scope_(painter) { painter.translate(-to_qt(board.table().corner())); }

 private:
  PainterScope scope_;
};

/// `wholeness` is 1 for whole lines, as while cards are dealt, and 0 for crosses at the corners. The line style always
/// has whole lines.
void paint_grid(QPainter& painter, const Board& board, double wholeness, Style style = Style::Colour);
/// The ground with its roads, its water and its coast.
void paint_landscape(QPainter& painter, const Scenery& scenery, Style style = Style::Colour);
/// The wooden rim, which lies just outside the table.
void paint_frame(QPainter& painter, const Board& board);
/// The column letters above the table and the row numbers to its left, or rulers where there are no squares.
/// Each is turned by `turn`.
void paint_square_names(QPainter& painter, const Board& board, const QColor& colour, Degrees turn = 0);
/// The letters and numbers alone, whose middles lie `outside` the table's left and top edges.
void paint_grid_names(QPainter& painter, const Board& board, Point outside, const Lettering& lettering,
                      Degrees turn = 0);

/// The table from edge to edge, with no grid and no lettering.
void paint_bare_board(QPainter& painter, const Board& board, Style style);
/// The bare board with its zones and its grid, which is only crosses once the plan is finished.
void paint_gridded_board(QPainter& painter, const Plan& plan, Style style);
/// The wind, the sectors' numbers, the objectives and the labels.
void paint_board_lettering(QPainter& painter, const Board& board, Style style, const LabelRoom& room);
void paint_sector_numbers(QPainter& painter, const Board& board, Style style = Style::Colour, Inches least_size = 0);

/// A piece on its own, as large as fits, on a patch of its ground. With no piece it is only the patch. Any units will
/// do. It lies with its length across, unless it is shown `as_it_lies` on the table, with its entrance.
void paint_sample(QPainter& painter, const Box& frame, const Piece* piece, std::string_view ground,
                  bool as_it_lies = false);

}  // namespace terrain
