#pragma once

#include <QPainter>
#include <QSizeF>

namespace terrain {

inline constexpr double kPointsInInch = 72;

/// Something to print. The PDF, the printer and the preview all take their pages from one of these.
class Pages {
 public:
  Pages() = default;
  Q_DISABLE_COPY_MOVE(Pages)
  virtual ~Pages() = default;

  /// In points, the way round that it is to be printed.
  [[nodiscard]] virtual QSizeF paper() const = 0;
  [[nodiscard]] virtual int count() const = 0;
  /// Paints in points from the corner of the paper. The first page is 0.
  virtual void paint(QPainter& painter, int page) const = 0;
};

}  // namespace terrain
