#pragma once

#include <QTransform>

#include "app/render/paint/paths.h"

namespace terrain {

/// Where the table lies in its widget.
struct Viewport {
  QPointF origin;
  double pixels_per_inch = 1;
  /// Device pixels for each of the widget's own.
  double density = 1;

  /// Right angles clockwise, from 0 to 3.
  int quarter_turns = 0;

  [[nodiscard]] Degrees turn() const { return 90.0 * quarter_turns; }
  [[nodiscard]] QTransform transform() const {
    return QTransform::fromTranslate(origin.x(), origin.y()).rotate(turn()).scale(pixels_per_inch, pixels_per_inch);
  }
  [[nodiscard]] QPointF on_screen(Point point) const { return transform().map(to_qt(point)); }
  [[nodiscard]] QRectF on_screen(const Box& box) const { return transform().mapRect(to_qt(box)); }
  [[nodiscard]] Point on_table(QPointF place) const { return from_qt(transform().inverted().map(place)); }

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

}  // namespace terrain
