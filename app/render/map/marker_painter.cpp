#include "app/render/map/marker_painter.h"

#include "app/render/map/labels.h"
#include "app/render/paint/fast_paint.h"
#include "core/placement/markers.h"

namespace terrain {

void paint_zones(QPainter& painter, const Board& board, Style style) {
  const Inches unit = lettering_unit(board);
  for (const Zone& zone : board.zones) {
    const QColor colour = in_style(board.side_of(zone) == 0 ? palette::kNavy : palette::kBad, style);
    if (style != Style::Line) fill_shape(painter, polygon_path(board.outline_of(zone)), palette::faded(colour, 0.13));
    for (const Polyline& border : inner_border(board, zone)) {
      // A pale line under the dashes shows them on forest and on water.
      if (style != Style::Line)
        stroke_shape(painter, line_path(border), flat_pen(palette::faded(palette::kHalo, 0.6), 0.26 * unit));
      stroke_dashed(painter, line_path(border), {colour, 0.16 * unit, 1.1 * unit, 0.6 * unit});
    }
  }
}

Box objective_box(const Board& board, const Objective& objective) {
  return Box{}.grown(0.85 * lettering_unit(board)).moved(objective.at);
}

void paint_objective(QPainter& painter, const Box& box, Style style) {
  const double radius = box.width() / 2;
  const QColor dark = in_style(palette::kBad, style);
  paint_shape(painter, circle_path(box.centre(), radius * 0.92), palette::kPaper, round_pen(dark, radius * 0.16));
  Polygon star;
  for (int point = 0; point < 10; ++point)
    star.push_back(box.centre() + heading(36.0 * point) * (radius * (point % 2 == 0 ? 0.72 : 0.3)));
  fill_shape(painter, polygon_path(star), dark);
}

void paint_lock(QPainter& painter, const Box& box) {
  const PainterScope scope(painter, box.centre(), box.width() / 2);
  paint_shape(painter, circle_path({}, 0.94), palette::kNavy, round_pen(palette::kHalo, 0.1));
  stroke_shape(painter, box_path({-0.27, -0.55, 0.27, 0.2}, 0.27), round_pen(palette::kPaper, 0.14));
  fill_shape(painter, box_path({-0.45, -0.12, 0.45, 0.53}, 0.1), palette::kPaper);
}

}  // namespace terrain
