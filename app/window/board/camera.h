#pragma once

#include <QObject>
#include <QTimer>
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
  /// The widget's size.
  QSize visible;
  /// While a zoom or a pan goes on, old drawings are stretched and not made again.
  bool is_moving = false;

  [[nodiscard]] Degrees turn() const { return 90.0 * quarter_turns; }
  [[nodiscard]] QTransform transform() const {
    return QTransform::fromTranslate(origin.x(), origin.y()).rotate(turn()).scale(pixels_per_inch, pixels_per_inch);
  }
  [[nodiscard]] QPointF on_screen(Point point) const { return transform().map(to_qt(point)); }
  [[nodiscard]] QRectF on_screen(const Box& box) const { return transform().mapRect(to_qt(box)); }
  [[nodiscard]] Point on_table(QPointF place) const { return from_qt(transform().inverted().map(place)); }

  friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// The player's zoom and pan over the viewport that fits the whole table.
class Camera : public QObject {
  Q_OBJECT

 public:
  Camera();

  [[nodiscard]] Viewport viewport() const;
  [[nodiscard]] bool is_zoomed() const { return zoom_ > 1; }

  void set_fitted(const Viewport& fitted, const Box& table);
  void zoom(double factor, QPointF about);
  void zoom(double factor) { zoom(factor, middle()); }
  void pan(QPointF by);
  void fit();

 signals:
  void moved();

 private:
  /// The table may not be panned away from this place on the screen.
  [[nodiscard]] QPointF middle() const { return QRectF({}, fitted_.visible).center(); }

  Viewport fitted_;
  Box table_;
  double zoom_ = 1;
  QPointF shift_;
  QTimer resting_;
};

}  // namespace terrain
