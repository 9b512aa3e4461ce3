#pragma once

#include <QPainter>
#include <QPainterPath>
#include <QString>
#include <span>
#include <string_view>

#include "core/board/geometry.h"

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

/// With round ends and joints.
QPen round_pen(const QColor& colour, double width);

/// All in the painter's own units.
struct Dashes {
  QColor colour;
  double width = 1;
  double dash = 1;
  double gap = 1;
};
void stroke_dashed(QPainter& painter, const QPainterPath& line, const Dashes& dashes);

/// Fills a shape, then draws its edge.
void paint_shape(QPainter& painter, const QPainterPath& shape, const QColor& fill, const QPen& edge);

/// Puts the painter back as it was, at the end of the scope.
class PainterScope {
 public:
  explicit PainterScope(QPainter& painter) : painter_(painter) { painter_.save(); }
  PainterScope(const PainterScope&) = delete;
  PainterScope& operator=(const PainterScope&) = delete;
  PainterScope(PainterScope&&) = delete;
  PainterScope& operator=(PainterScope&&) = delete;
  ~PainterScope() { painter_.restore(); }

 private:
  QPainter& painter_;
};

}  // namespace terrain
