#pragma once

#include <QPainterPath>
#include <QString>
#include <QTransform>
#include <span>
#include <string_view>
#include <vector>

#include "core/geometry/polygon.h"

namespace terrain {

inline QPointF to_qt(Point point) { return {point.x, point.y}; }
inline QRectF to_qt(const Box& box) { return {box.left, box.top, box.width(), box.height()}; }
inline QString to_qt(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline Point from_qt(QPointF point) { return {point.x(), point.y()}; }
inline Box from_qt(const QRectF& box) { return {box.left(), box.top(), box.right(), box.bottom()}; }

/// The box that reaches so far each way from its centre.
inline Box box_round(Point centre, Point reach) { return bounds(centre - reach, centre + reach); }

/// An empty path in which shapes that overlap merge.
QPainterPath heap();
QPainterPath line_path(std::span<const Point> points);
QPainterPath line_path(Point from, Point to);
void add_line(QPainterPath& path, Point from, Point to);
QPainterPath polygon_path(std::span<const Point> corners);
/// The polygon with its corners smoothed away.
QPainterPath smooth_path(std::span<const Point> corners);
QPainterPath circle_path(Point centre, double radius);
QPainterPath box_path(const Box& box, double corner_radius = 0);

/// Short lines outside each side of the box, from `near` to `far` off it, which point at a place.
QPainterPath cutting_marks(const Box& box, Point at, double near, double far);

/// The path scaled about the origin.
inline QPainterPath scaled(const QPainterPath& path, double by) { return QTransform::fromScale(by, by).map(path); }
/// Each unbroken part of the path.
std::vector<QPainterPath> marks_in(const QPainterPath& marks);

}  // namespace terrain
