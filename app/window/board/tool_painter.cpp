#include "app/window/board/tool_painter.h"

#include <QFontMetricsF>
#include "app/render/ground/route_painter.h"
#include "app/render/map/piece_painter.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/text_painter.h"
#include "app/window/board/side_view.h"
#include "app/window/kit/tr.h"
#include "core/placement/by_hand/arranging.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/placement/routes_and_shore/shore_shaping.h"

namespace terrain {
namespace {

constexpr QColor kGuidePink{0xD0, 0x20, 0x90};

/// Tools are sized by the window's text, so that they can be touched and read at any zoom.
double tool_size(const QPainter& painter) { return painter.fontInfo().pixelSize(); }

void paint_bends(QPainter& painter, const Viewport& viewport, const Polyline& bends, std::size_t selected) {
  for (std::size_t bend = 0; bend < bends.size(); ++bend) {
    const double radius = tool_size(painter) * (bend == selected ? 0.8 : 0.55);
    paint_shape(painter, circle_path(from_qt(viewport.on_screen(bends[bend])), radius),
                bend == selected ? kToolYellow : palette::kPaper, round_pen(palette::kLettering, 2));
  }
}

/// The tag moved as little as keeps it off all of `spared` and inside `within`: along `line`, across it or aslant.
QRectF kept_off(const QRectF& tag, const QList<QRectF>& spared, QPointF line, const QRectF& within) {
  constexpr int kSteps = 150;
  constexpr double kStep = 5;
  const Point along = heading(bearing(from_qt(line)));
  for (int step = 0; step < kSteps; ++step) {
    for (const Degrees way : {0, 90, 270, 135, 225}) {
      const QRectF moved = tag.translated(to_qt(turned(along, way) * (step * kStep * (way == 0 ? 2 : 1))));
      if (within.contains(moved) &&
          std::ranges::none_of(spared, [&moved](const QRectF& other) { return other.intersects(moved); }))
        return moved;
    }
  }
  return tag;
}

QRectF tag_round(const QPainter& painter, const QString& reading, Point middle) {
  QFont font = painter.font();
  font.setBold(true);
  const double size = tool_size(painter);
  return to_qt(box_round(middle, {(QFontMetricsF(font).horizontalAdvance(reading) + size) / 2, size * 0.85}));
}

void paint_tag(QPainter& painter, const QRectF& tag, const QString& reading) {
  const PainterScope scope(painter);
  QFont font = painter.font();
  font.setBold(true);
  painter.setPen(QPen(palette::kLettering, 1.5));
  painter.setBrush(palette::kPaper);
  painter.drawRoundedRect(tag, tool_size(painter) * 0.3, tool_size(painter) * 0.3);
  painter.setFont(font);
  painter.drawText(tag, Qt::AlignCenter, reading);
}

/// The reading keeps inside `within` and off `spared`, which are in pixels. Returns where it lies.
QRectF paint_measure(QPainter& painter, const Viewport& viewport, Point from, Point to, const QString& reading,
                     const QRectF& within, const QList<QRectF>& spared = {}) {
  const double size = tool_size(painter);
  const Point start = from_qt(viewport.on_screen(from));
  const Point end = from_qt(viewport.on_screen(to));
  stroke_as_tool(painter, line_path(Polyline{start, end}), 1.2 * size);
  for (const Point tip : {start, end})
    paint_shape(painter, circle_path(tip, size * 0.3), kToolYellow, round_pen(palette::kLettering, 1.5));
  QRectF tag = tag_round(painter, reading, between(start, end, 0.5));
  // On a short line it stands aside, so as not to hide both ends.
  if (distance(start, end) < tag.width() * 1.2) tag.translate(0, -1.5 * size);
  tag = kept_off(tag, spared, to_qt(start - end), within);
  paint_tag(painter, tag, reading);
  return tag;
}

/// The distances from the two nearer edges to the piece's corner.
void paint_gauge(QPainter& painter, const Viewport& viewport, const Board& board, const Piece& piece) {
  const Gauge gauge = nearest_gauge(piece, board);
  const Point corner = gauge.point_on(piece);
  const Point reading = gauge.reading(piece, board);
  QList<QRectF> spared{viewport.on_screen(bounds(*piece.outline))};
  for (const auto& [edge, inches] : {std::pair{gauge.side, reading.x}, {gauge.end, reading.y}})
    spared << paint_measure(painter, viewport, corner - (inwards_from(edge) * inches), corner,
                            to_qt(board.unit.length_text(inches)), QRectF({}, viewport.visible), spared);
}

void paint_grips(QPainter& painter, const Viewport& viewport, const Polyline& places, std::optional<Point> lit) {
  for (const Point place : places)
    paint_shape(painter,
                circle_path(from_qt(viewport.on_screen(place)), tool_size(painter) * (place == lit ? 0.55 : 0.3)),
                place == lit ? kToolYellow : palette::kPaper, round_pen(palette::kLettering, 1.5));
}

/// A route as wide as it would be.
void paint_course(QPainter& painter, const Viewport& viewport, const Polyline& line, Inches width) {
  stroke_shape(painter, viewport.transform().map(line_path(line)),
               QPen(palette::faded(palette::kNavy, 0.45), width * viewport.pixels_per_inch, Qt::SolidLine, Qt::FlatCap,
                    Qt::BevelJoin));
}

void paint_draft(QPainter& painter, const Viewport& viewport, const Board& board, const Drafting& draft) {
  if (draft.shape.size() > 1 && !draft.brush.route.empty()) {
    paint_course(painter, viewport, draft.shape, draft.brush.width);
  } else if (draft.shape.size() > 1) {
    const QPainterPath shape = viewport.transform().map(line_path(draft.shape));
    if (draft.shape.front() == draft.shape.back()) fill_shape(painter, shape, palette::faded(kToolYellow, 0.35));
    stroke_as_tool(painter, shape, 0.8 * tool_size(painter));
  }
  paint_grips(painter, viewport, draft.course, draft.cursor);
  if (!draft.cursor) return;
  paint_grips(painter, viewport, {*draft.cursor}, draft.cursor);
  if (draft.course.empty() || draft.cursor == draft.course.back()) return;
  const QString reading = to_qt(board.unit.length_text(distance(draft.course.back(), *draft.cursor)));
  paint_tag(
      painter,
      tag_round(painter, reading, from_qt(viewport.on_screen(*draft.cursor)) + (Point{2.4, -1.6} * tool_size(painter))),
      reading);
}

/// What goes with pieces that are in hand.
void paint_hand(QPainter& painter, const Viewport& viewport, const Board& board, const Highlights& highlights) {
  const Dragged& dragged = highlights.dragged;
  for (const Polyline& guide : dragged.guides) {
    stroke_shape(painter, viewport.transform().map(line_path(guide)), round_pen(palette::kPaper, 3.5));
    stroke_shape(painter, viewport.transform().map(line_path(guide)), round_pen(kGuidePink, 1.8));
  }
  if (!dragged.drop) paint_grips(painter, viewport, highlights.edge_grips, highlights.edge_grip);
  if (dragged.gauged) paint_gauge(painter, viewport, board, *dragged.gauged);
  if (const std::optional<std::pair<QString, Point>>& reading = dragged.reading) {
    const Point above = from_qt(viewport.on_screen(reading->second)) - Point{0, 2 * tool_size(painter)};
    paint_tag(painter, tag_round(painter, reading->first, above), reading->first);
  }
  if (highlights.drafting) paint_draft(painter, viewport, board, *highlights.drafting);
}

void paint_spotlight(QPainter& painter, const Viewport& viewport, const Board& board,
                     const Measurements& measurements) {
  QPainterPath lit;
  if (const Piece* piece = board.find(measurements.piece.value_or(Id{}))) lit = polygon_path(*piece->outline);
  if (const Route* route = board.find_route(measurements.route.value_or(Id{}))) lit = route_shape(*route, board.land);
  for (const Crossing& crossing : board.crossings) {
    if (crossing.key == measurements.crossing) lit = polygon_path(outline_of(crossing));
  }
  if (const std::optional<Shore> shore = board.shore(); shore && measurements.is_shore)
    lit = polygon_path(shore->sea());
  const QPainterPath shape = viewport.transform().map(lit);
  QPainterPath rest = shape;
  rest.setFillRule(Qt::OddEvenFill);
  rest.addRect(viewport.on_screen(board.table()));
  fill_shape(painter, rest, QColor(0x14, 0x16, 0x10, 150));
  stroke_shape(painter, shape, round_pen(kToolYellow, tool_size(painter) * 0.18));
  if (const Piece* piece = board.find(measurements.piece.value_or(Id{}))) {
    const PainterScope scope(painter, viewport.transform());
    paint_entrance(painter, *piece, Style::Colour);
  }
  const Point at = measurements.at;
  const double room = 0.7 * viewport.pixels_per_inch;
  QList<QRectF> spared{(measurements.is_on_line() ? viewport.on_screen(Box{}.moved(at)) : shape.boundingRect())
                           .adjusted(-room, -room, room, room)};
  spared << paint_measure(painter, viewport, {board.table().left, at.y}, at,
                          tr("%1 across").arg(to_qt(measurements.across)), viewport.on_screen(board.table()), spared);
  paint_measure(painter, viewport, {at.x, board.table().top}, at, tr("%1 down").arg(to_qt(measurements.down)),
                viewport.on_screen(board.table()), spared);
}

void paint_tape(QPainter& painter, const Viewport& viewport, const Board& board, Point from, Point to) {
  constexpr double kLongestReading = 28;
  const double size = tool_size(painter);
  const LineOfSight line = line_of_sight(board, from, to);
  const QRectF view({}, viewport.visible);
  const QLineF tape(viewport.on_screen(from), viewport.on_screen(to));
  QList<QRectF> spared;
  if (line.distance > 0) spared << paint_side_view(painter, line, board.unit, tape, view, size);
  const QPointF stop = tape.pointAt(line.blocked_at ? *line.blocked_at / line.distance : 0);
  if (line.blocked_at) spared << to_qt(Box{}.grown(size).moved(from_qt(stop)));
  const QString reading = painter.fontMetrics().elidedText(printable_line(to_qt(sight_reading(line, board))),
                                                           Qt::ElideRight, qRound(kLongestReading * size));
  paint_measure(painter, viewport, from, to, reading, view, spared);
  if (line.blocked_at) paint_stop(painter, from_qt(stop), size);
}

}  // namespace

void stroke_as_tool(QPainter& painter, const QPainterPath& line, double size) {
  stroke_shape(painter, line, round_pen(palette::kLettering, 0.3 * size));
  stroke_shape(painter, line, round_pen(kToolYellow, 0.17 * size));
}

void paint_tools(QPainter& painter, const Viewport& viewport, const Board& board, const Highlights& highlights) {
  const RouteBend selected = selected_as<RouteBend>(highlights.selection).value_or(RouteBend{});
  const PainterScope scope(painter);
  painter.setRenderHint(QPainter::Antialiasing);
  if (const std::optional<Route>& route = highlights.dragged.route) {
    paint_course(painter, viewport, *route->points, route->width);
    paint_bends(painter, viewport, bends_of(*route), selected.bend);
  } else if (const Route* held = board.find_route(selected.route)) {
    paint_bends(painter, viewport, bends_of(*held), selected.bend);
  }
  const std::optional<ShoreHandle> handle = selected_as<ShoreHandle>(highlights.selection);
  if (const std::optional<Shore> shore = board.shore(); shore && handle && highlights.dragged.lines.empty())
    paint_bends(painter, viewport, shore_handles(*shore), handle->index);
  for (const Polyline& line : highlights.dragged.lines)
    stroke_as_tool(painter, viewport.transform().map(line_path(line)), 1.2 * tool_size(painter));
  if (highlights.dragged.band)
    paint_shape(painter, viewport.transform().map(box_path(*highlights.dragged.band)),
                palette::faded(kToolYellow, 0.25), round_pen(palette::kLettering, 1));
  paint_hand(painter, viewport, board, highlights);
  if (highlights.spotlight) paint_spotlight(painter, viewport, board, *highlights.spotlight);
  highlights.sight.paint_keys(painter, {0, 1.0 * viewport.visible.height()}, 0.8 * tool_size(painter));
  if (highlights.tape) paint_tape(painter, viewport, board, highlights.tape->first, highlights.tape->second);
}

}  // namespace terrain
