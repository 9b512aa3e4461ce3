#include "app/render/map/line_map.h"

#include "app/render/ground/coast_painter.h"
#include "app/render/ground/route_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/hatching.h"

namespace terrain {

void paint_line_routes(QPainter& painter, const std::vector<Route>& routes, TableSize table, Inches unit) {
  for (const bool is_road : {true, false}) {
    std::vector<Route> alike = routes;
    std::erase_if(alike, [is_road](const Route& route) { return route.is_water() == is_road; });
    // Every edge is drawn before any is half covered, so that branches join without a seam.
    for (const Route& route : alike)
      stroke_shape(painter, route_shape(route, table), round_pen(Qt::black, (is_road ? 0.1 : 0.2) * unit));
    for (const Route& route : alike) fill_shape(painter, route_shape(route, table), Qt::white);
    for (const Route& route : alike) {
      if (is_road) {
        paint_streaks(painter, route, table, 0, {Qt::black, 0.05 * unit, 0.9 * unit, 0.7 * unit});
      } else {
        paint_current(painter, route, table, round_pen(Qt::black, 0.045 * unit));
      }
    }
  }
}

void paint_line_terrain(QPainter& painter, const Board& board, Inches unit) {
  for (const Piece& piece : board.pieces) {
    if (piece.takes_road) paint_marking(painter, *piece.outline, marking_of(piece), unit);
  }
  if (board.coast) {
    const Scenery scenery(board);
    const PainterScope scope(painter, scenery.corner, 1);
    paint_line_routes(painter, scenery.routes, scenery.table, unit);
    paint_line_coast(painter, scenery, unit);
  } else {
    paint_line_routes(painter, board.routes, board.land, unit);
  }
  for (const Crossing& crossing : board.crossings)
    paint_marking(painter, outline_of(crossing), marking_of(crossing.kind), unit);
  for (const Piece& piece : board.pieces) {
    if (!piece.takes_road) paint_marking(painter, *piece.outline, marking_of(piece), unit);
  }
  // Last, since a door may open onto a garden.
  for (const Piece& piece : board.pieces) paint_entrance(painter, piece, Style::Line);
}

void paint_line_wind(QPainter& painter, const Box& box, Degrees towards) {
  const PainterScope scope(painter, box.centre(), box.width() / 2);
  paint_shape(painter, circle_path({}, 0.98), Qt::white, round_pen(Qt::black, 0.025));
  for (int tick = 0; tick < 16; ++tick) {
    const Point way = heading(tick * 22.5);
    stroke_shape(painter, line_path(way * (tick % 4 == 0 ? 0.78 : 0.88), way * 0.98), round_pen(Qt::black, 0.02));
  }
  const Polygon arrow{{0, -0.72},    {0.22, -0.28},  {0.06, -0.34}, {0.06, 0.66},
                      {-0.06, 0.66}, {-0.06, -0.34}, {-0.22, -0.28}};
  fill_shape(painter, polygon_path(turned(arrow, towards)), Qt::black);
}

}  // namespace terrain
