#include "app/render/board_painter.h"

#include "app/render/ink.h"
#include "app/render/labels.h"
#include "app/render/lettering.h"
#include "app/render/paths.h"
#include "app/render/piece_painter.h"
#include "app/render/route_painter.h"

namespace terrain {
namespace {

void paint_terrain(QPainter& painter, const Board& board) {
  for (const Crossing& crossing : board.crossings) paint_crossing(painter, crossing);
  for (const Piece& piece : board.pieces) paint_piece(painter, piece);
}

}  // namespace

void paint_grid(QPainter& painter, const Board& board) {
  const Inches unit = lettering_unit(board);
  QPainterPath lines;
  for (int column = 1; column < board.grid.columns; ++column) {
    const Inches x = board.box_of({.row = 0, .column = column}).left;
    lines.addPath(line_path(Polyline{{x, 0}, {x, board.table.height}}));
  }
  for (int row = 1; row < board.grid.rows; ++row) {
    const Inches y = board.box_of({.row = row, .column = 0}).top;
    lines.addPath(line_path(Polyline{{0, y}, {board.table.width, y}}));
  }
  stroke_dashed(painter, lines, {ink::kGridLine, 0.06 * unit, 0.22 * unit, 0.3 * unit});
}

Inches frame_width(const Board& board) { return 0.45 * lettering_unit(board); }

void paint_frame(QPainter& painter, const Board& board) {
  const Inches width = frame_width(board);
  QPainterPath rim = box_path(board.table.box().grown(width), width * 0.7);
  rim.addRect(to_qt(board.table.box().grown(-0.02)));
  painter.fillPath(rim, ink::kFrame);
  painter.strokePath(box_path(board.table.box().grown(width * 0.5), width * 0.3),
                     round_pen(ink::kFrame.lighter(135), width * 0.14));
}

void paint_square_names(QPainter& painter, const Board& board, const QColor& colour) {
  const Inches unit = lettering_unit(board);
  const Lettering lettering{Face::Figures, 0.8 * unit, colour, false};
  for (const Square square : board.grid.squares()) {
    const Point middle = board.box_of(square).centre();
    if (square.row == 0) paint_text(painter, to_qt(column_name(square.column)), {middle.x, -1.15 * unit}, lettering);
    if (square.column == 0) paint_text(painter, QString::number(square.row + 1), {-1.15 * unit, middle.y}, lettering);
  }
}

void paint_bare_board(QPainter& painter, const Board& board) {
  paint_ground(painter, board);
  paint_routes(painter, board.routes, board.table);
  paint_terrain(painter, board);
}

void paint_board(QPainter& painter, const Board& board) {
  paint_ground(painter, board);
  paint_routes(painter, board.routes, board.table);
  paint_grid(painter, board);
  paint_frame(painter, board);
  paint_terrain(painter, board);
  for (const Label& label : labels_for(board)) {
    paint_label(painter, label);
    if (label.square) paint_badge(painter, badge_box(board, *label.square), board.value_of(*label.square));
  }
}

}  // namespace terrain
