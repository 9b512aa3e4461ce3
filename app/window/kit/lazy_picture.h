#pragma once

#include <QImage>
#include <QWidget>
#include <functional>

#include "app/window/kit/job.h"

namespace terrain {

/// A picture on a widget, which is drawn off the window's thread when it is first wanted at a size.
class LazyPicture {
 public:
  /// Draws within so many device pixels. It must own all that it uses.
  using Draw = std::function<QImage(QSize)>;

  explicit LazyPicture(QWidget& owner) : owner_(owner) {}

  /// The last picture stays until the new one is drawn. With no function there is none.
  void set(Draw draw);
  /// The latest picture, which may be null or out of date. The owner is updated when there is a better one.
  const QImage& within(QSize room);

 private:
  QWidget& owner_;
  Draw draw_;
  QSize pixels_;
  QImage image_;
  LooseJob job_{new Job};
};

}  // namespace terrain
