#include "app/window/board/tool_painter.h"

#include <QFontMetricsF>
#include "app/render/map/piece_painter.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "core/placement/route_shaping.h"

namespace terrain {
namespace {

constexpr QColor kToolYellow{0xFF, 0xD8, 0x5E};

/// Tools are sized by the window's text, so that they can be touched and read at any zoom.
double tool_size(const QPainter& painter) { return painter.fontInfo().pixelSize(); }

void paint_handles(QPainter& painter, const Viewport& viewport, const Route& route, std::size_t selected) {
  const Polyline bends = bends_of(route);
  for (std::size_t bend = 0; bend < bends.size(); ++bend) {
    const double radius = tool_size(painter) * (bend == selected ? 0.8 : 0.55);
    paint_shape(painter, circle_path(from_qt(viewport.on_screen(bends[bend])), radius),
                bend == selected ? kToolYellow : palette::kPaper, round_pen(palette::kLettering, 2));
  }
}

void paint_measure(QPainter& painter, const Viewport& viewport, Point from, Point to, const QString& reading) {
  const double size = tool_size(painter);
  const Point start = from_qt(viewport.on_screen(from));
  const Point end = from_qt(viewport.on_screen(to));
  const QPainterPath line = line_path(Polyline{start, end});
  stroke_shape(painter, line, round_pen(palette::kLettering, size * 0.36));
  stroke_shape(painter, line, round_pen(kToolYellow, size * 0.2));
  for (const Point tip : {start, end})
    paint_shape(painter, circle_path(tip, size * 0.3), kToolYellow, round_pen(palette::kLettering, 1.5));
  QFont font = painter.font();
  font.setBold(true);
  QRectF tag({}, QSizeF(QFontMetricsF(font).horizontalAdvance(reading) + size, size * 1.7));
  // On a short line it stands aside, so as not to hide both ends.
  tag.moveCenter(to_qt(between(start, end, 0.5) - Point{0, distance(start, end) < tag.width() * 1.2 ? size * 1.5 : 0}));
  painter.setPen(QPen(palette::kLettering, 1.5));
  painter.setBrush(palette::kPaper);
  painter.drawRoundedRect(tag, size * 0.3, size * 0.3);
  painter.setFont(font);
  painter.drawText(tag, Qt::AlignCenter, reading);
}

void paint_spotlight(QPainter& painter, const Viewport& viewport, const Board& board,
                     const PieceMeasurements& measurements) {
  Polygon lit;
  if (const Piece* piece = measurements.piece ? board.find(*measurements.piece) : nullptr) lit = *piece->outline;
  for (const Crossing& crossing : board.crossings) {
    if (!measurements.piece && crossing.centre == measurements.centre) lit = outline_of(crossing);
  }
  const QPainterPath shape = viewport.transform().map(polygon_path(lit));
  QPainterPath rest = shape;
  rest.setFillRule(Qt::OddEvenFill);
  rest.addRect(viewport.on_screen(board.table.box()));
  fill_shape(painter, rest, QColor(0x14, 0x16, 0x10, 150));
  stroke_shape(painter, shape, round_pen(kToolYellow, tool_size(painter) * 0.18));
  const Point at = measurements.centre;
  const Point corner{at.x <= board.table.width / 2 ? 0 : board.table.width,
                     at.y <= board.table.height / 2 ? 0 : board.table.height};
  for (const Point edge : {Point{corner.x, at.y}, Point{at.x, corner.y}})
    paint_measure(painter, viewport, edge, at, to_qt(board.unit.length_text(distance(edge, at))));
}

}  // namespace

void paint_tools(QPainter& painter, const Viewport& viewport, const Board& board, const Highlights& highlights) {
  const RouteBend selected = selected_as<RouteBend>(highlights.selection).value_or(RouteBend{});
  const PainterScope scope(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  if (const std::optional<Route>& route = highlights.dragged_route) {
    const QPainterPath line = viewport.transform().map(line_path(*route->points));
    const double width = route->width * viewport.pixels_per_inch;
    stroke_shape(painter, line,
                 QPen(palette::faded(palette::kNavy, 0.45), width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    paint_handles(painter, viewport, *route, selected.bend);
  } else if (const Route* held = board.find_route(selected.route)) {
    paint_handles(painter, viewport, *held, selected.bend);
  }
  if (highlights.spotlight) paint_spotlight(painter, viewport, board, *highlights.spotlight);
  if (highlights.tape) {
    const auto [from, to] = *highlights.tape;
    paint_measure(painter, viewport, from, to, to_qt(board.unit.length_text(distance(from, to))));
  }
}

}  // namespace terrain
