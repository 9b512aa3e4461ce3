#include <algorithm>
#include <array>
#include "app/render/map/board_painter.h"
#include "app/render/pages/compact_pdf_painter.h"
#include "app/render/pages/sheet_blocks.h"
#include "core/analysis/measurements.h"
#include "core/base/find.h"

namespace terrain {
namespace {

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
  const Lettering figures = set_in(Face::Plain, kSmallestPrint, style, palette::kQuietLettering);
  QPainterPath ticks;
  for (int mark = 0; mark * per_unit < std::max(size.x, size.y) + 0.01; mark += tick) {
    const double along = mark * per_unit;
    const double reach = mark % numbered == 0 ? 4.5 : 2.4;
    const QString number = mark % numbered == 0 && mark > 0 ? QString::number(mark) : QString();
    if (along < size.x + 0.01) {
      add_line(ticks, {along, 0}, {along, -reach});
      add_line(ticks, {along, size.y}, {along, size.y + reach});
      for (const double y : {-9.0, size.y + 9}) paint_text(painter, number, {along, y}, figures);
    }
    if (along < size.y + 0.01) {
      add_line(ticks, {0, along}, {-reach, along});
      add_line(ticks, {size.x, along}, {size.x + reach, along});
      paint_text(painter, number, {-6, along}, figures, Qt::AlignRight);
      paint_text(painter, number, {size.x + 6, along}, figures, Qt::AlignLeft);
    }
  }
  paint_text(painter, "0" + to_qt(board.unit.sign), {-6, -9}, figures);
  const QColor dark = in_style(palette::kFrame, style);
  stroke_shape(painter, ticks, round_pen(dark, 0.45));
  stroke_shape(painter, box_path({0, 0, size.x, size.y}), round_pen(dark, 1.3));
}

void paint_numbered_map(QPainter& painter, const Plan& plan, Style style, Overlay overlay, double scale) {
  const Board& board = plan.board;
  const PainterScope on_the_table(painter, {}, scale);
  const OnLand on_land(painter, board);
  paint_compactly(painter, board.table(), [&](QPainter& onto) {
    paint_gridded_board(onto, plan, style);
    paint_overlay(onto, board, overlay, style);
  });
  const Inches size = kSmallestPrint / scale;
  paint_board_lettering(painter, board, style, {.least_size = size, .is_numbered = true});
  // A dot shows each point that the tape is laid to.
  for (const Measurements& row : measurements_of(board)) {
    fill_shape(painter, circle_path(row.at, kMeasuringDot * size), palette::kPaper);
    fill_shape(painter, circle_path(row.at, 0.22 * size), in_style(palette::kLettering, style));
  }
  paint_grid_names(painter, board, Point{kSheetMapRim + 1, kSheetMapRim - 4.5} * (1 / scale),
                   set_in(Face::Figures, 8.5 / scale, style));
}

}  // namespace

Block map_block(const Plan& plan, const FlowedPages& sheet, Overlay overlay, double scale) {
  const TableSize size = plan.board.table_size();
  const Point corner{((sheet.width() - (size.width * scale)) / 2) + 4, kSheetMapRim + 2};
  const auto draw = [=, style = sheet.style()](QPainter& painter) {
    const PainterScope scope(painter, corner, 1);
    paint_numbered_map(painter, plan, style, overlay, scale);
    paint_rulers(painter, plan.board, style, scale);
  };
  return {(size.height * scale) + (2 * kSheetMapRim) - 6, {}, draw};
}

}  // namespace terrain
