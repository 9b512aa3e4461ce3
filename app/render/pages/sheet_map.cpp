#include "app/render/pages/sheet_map.h"

#include <algorithm>
#include <array>
#include "app/render/map/board_painter.h"
#include "app/render/pages/compact_pdf_painter.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"
#include "core/analysis/measurements.h"
#include "core/base/find.h"

namespace terrain {
namespace {

void paint_point(QPainter& painter, Point at, Inches size, Style style) {
  fill_shape(painter, circle_path(at, 0.36 * size), palette::kPaper);
  fill_shape(painter, circle_path(at, 0.22 * size), in_style(palette::kLettering, style));
}

/// The least step, in the board's unit, that is at least this many points long.
int ruler_step(const Unit& unit, double per_unit, double least) {
  const std::array steps = unit == Unit{} ? std::array{1, 2, 6, 12, 24, 48} : std::array{1, 5, 10, 20, 100, 200};
  const int* found = find_where(steps, [&](int step) { return step * per_unit >= least; });
  return found != nullptr ? *found : steps.back();
}

void paint_rulers(QPainter& painter, const Board& board, Style style, double scale) {
  const double per_unit = scale / board.unit.per_inch;
  const int tick = ruler_step(board.unit, per_unit, 3.5);
  const int numbered = ruler_step(board.unit, per_unit, 30);
  const Point size = Point{board.table().width(), board.table().height()} * scale;
  const Lettering figures{Face::Plain, kSmallestPrint, in_style(palette::kQuietLettering, style), false};
  QPainterPath ticks;
  for (int mark = 0; mark * per_unit < std::max(size.x, size.y) + 0.01; mark += tick) {
    const double along = mark * per_unit;
    const double reach = mark % numbered == 0 ? 4.5 : 2.4;
    const QString number = mark % numbered == 0 && mark > 0 ? QString::number(mark) : QString();
    if (along < size.x + 0.01) {
      ticks.addPath(line_path(Polyline{{along, 0}, {along, -reach}}));
      ticks.addPath(line_path(Polyline{{along, size.y}, {along, size.y + reach}}));
      for (const double y : {-9.0, size.y + 9}) paint_text(painter, number, {along, y}, figures);
    }
    if (along < size.y + 0.01) {
      ticks.addPath(line_path(Polyline{{0, along}, {-reach, along}}));
      ticks.addPath(line_path(Polyline{{size.x, along}, {size.x + reach, along}}));
      paint_text(painter, number, {-6, along}, figures, Qt::AlignRight);
      paint_text(painter, number, {size.x + 6, along}, figures, Qt::AlignLeft);
    }
  }
  paint_text(painter, "0" + to_qt(board.unit.sign), {-6, -9}, figures);
  const QColor dark = in_style(palette::kFrame, style);
  stroke_shape(painter, ticks, round_pen(dark, 0.45));
  stroke_shape(painter, box_path({0, 0, size.x, size.y}), round_pen(dark, 1.3));
}

void paint_names_of_squares(QPainter& painter, const Board& board, Style style, double scale) {
  if (!board.grid.has_named_squares()) return;
  const Lettering bold{Face::Figures, 8.5, in_style(palette::kLettering, style), false};
  for (const Square square : board.grid.squares()) {
    const Point middle = (board.box_of(square).centre() - board.table().corner()) * scale;
    if (square.row == 0) paint_text(painter, to_qt(column_name(square.column)), {middle.x, 4.5 - kSheetMapRim}, bold);
    if (square.column == 0) paint_text(painter, QString::number(square.row + 1), {-1 - kSheetMapRim, middle.y}, bold);
  }
}

}  // namespace

void paint_sheet_map(QPainter& painter, const Plan& plan, Style style, Overlay overlay, double scale) {
  const Board& board = plan.board;
  {
    const PainterScope on_the_table(painter, {}, scale);
    const OnLand on_land(painter, board);
    paint_compactly(painter, board.table(), [&](QPainter& onto) {
      paint_gridded_board(onto, plan, style);
      paint_overlay(onto, board, overlay, style);
    });
    const Inches size = kSmallestPrint / scale;
    // A dot shows each point that the tape is laid to.
    for (const Measurements& row : measurements_of(board)) paint_point(painter, row.at, size, style);
    paint_board_lettering(painter, board, style, {.least_size = size, .taken = {}, .is_numbered = true});
  }
  paint_rulers(painter, board, style, scale);
  paint_names_of_squares(painter, board, style, scale);
}

}  // namespace terrain
