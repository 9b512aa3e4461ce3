#pragma once

#include <QTransform>

#include "app/render/paths.h"

namespace terrain {

/// Where the table lies in its widget.
struct Viewport {
  QPointF origin;
  double pixels_per_inch = 1;
  /// Device pixels for each of the widget's own.
  double density = 1;

  [[nodiscard]] QPointF on_screen(Point point) const { return origin + to_qt(point) * pixels_per_inch; }
  [[nodiscard]] QRectF on_screen(const Box& box) const {
    return {on_screen(Point{box.left, box.top}), on_screen(Point{box.right, box.bottom})};
  }
  [[nodiscard]] Point on_table(QPointF place) const { return from_qt((place - origin) / pixels_per_inch); }
  [[nodiscard]] QTransform transform() const {
    return {pixels_per_inch, 0, 0, pixels_per_inch, origin.x(), origin.y()};
  }

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

}  // namespace terrain
