#pragma once

#include <QPainterPath>
#include <QString>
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

QPainterPath line_path(std::span<const Point> points);
QPainterPath polygon_path(std::span<const Point> corners);
/// The polygon with its corners smoothed away.
QPainterPath smooth_path(std::span<const Point> corners);
QPainterPath circle_path(Point centre, double radius);
QPainterPath box_path(const Box& box, double corner_radius = 0);

/// Each unbroken part of the path.
std::vector<QPainterPath> marks_in(const QPainterPath& marks);

}  // namespace terrain
