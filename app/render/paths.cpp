#include "app/render/paths.h"

namespace terrain {

QPainterPath line_path(std::span<const Point> points) {
  QPainterPath path;
  if (points.empty()) return path;
  path.moveTo(to_qt(points.front()));
  for (const Point point : points.subspan(1)) path.lineTo(to_qt(point));
  return path;
}

QPainterPath polygon_path(std::span<const Point> corners) {
  QPainterPath path = line_path(corners);
  path.closeSubpath();
  path.setFillRule(Qt::WindingFill);
  return path;
}

QPainterPath smooth_path(std::span<const Point> corners) {
  QPainterPath path(to_qt(between(corners.back(), corners.front(), 0.5)));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    path.quadTo(to_qt(corners[i]), to_qt(between(corners[i], corners[(i + 1) % corners.size()], 0.5)));
  }
  path.closeSubpath();
  return path;
}

QPainterPath circle_path(Point centre, double radius) {
  QPainterPath path;
  path.addEllipse(to_qt(centre), radius, radius);
  return path;
}

QPainterPath box_path(const Box& box, double corner_radius) {
  QPainterPath path;
  path.addRoundedRect(to_qt(box), corner_radius, corner_radius);
  return path;
}

QPen round_pen(const QColor& colour, double width) {
  return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void stroke_dashed(QPainter& painter, const QPainterPath& line, const Dashes& dashes) {
  // QSvgGenerator sizes the dashes of a thin pen as if it were one unit wide, so the pen is made just that.
  const PainterScope scope(painter);
  painter.scale(dashes.width, dashes.width);
  QPen pen = round_pen(dashes.colour, 1);
  pen.setDashPattern({dashes.dash / dashes.width, dashes.gap / dashes.width});
  painter.strokePath(QTransform::fromScale(1 / dashes.width, 1 / dashes.width).map(line), pen);
}

void paint_shape(QPainter& painter, const QPainterPath& shape, const QColor& fill, const QPen& edge) {
  painter.setPen(edge);
  painter.setBrush(fill);
  painter.drawPath(shape);
}

}  // namespace terrain
