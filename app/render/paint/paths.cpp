#include "app/render/paint/paths.h"

#include <array>

namespace terrain {

QPainterPath heap() {
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  return path;
}

QPainterPath line_path(Point from, Point to) { return line_path(std::array{from, to}); }

void add_line(QPainterPath& path, Point from, Point to) {
  path.moveTo(to_qt(from));
  path.lineTo(to_qt(to));
}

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

QPainterPath cutting_marks(const Box& box, Point at, double near, double far) {
  QPainterPath marks;
  add_line(marks, {at.x, box.top - near}, {at.x, box.top - far});
  add_line(marks, {at.x, box.bottom + near}, {at.x, box.bottom + far});
  add_line(marks, {box.left - near, at.y}, {box.left - far, at.y});
  add_line(marks, {box.right + near, at.y}, {box.right + far, at.y});
  return marks;
}

std::vector<QPainterPath> marks_in(const QPainterPath& marks) {
  std::vector<QPainterPath> parts;
  for (int i = 0; i < marks.elementCount(); ++i) {
    const QPainterPath::Element element = marks.elementAt(i);
    if (element.isMoveTo()) parts.emplace_back(element).setFillRule(marks.fillRule());
    if (element.isLineTo()) parts.back().lineTo(element);
    if (element.isCurveTo()) parts.back().cubicTo(element, marks.elementAt(i + 1), marks.elementAt(i + 2));
  }
  return parts;
}

}  // namespace terrain
