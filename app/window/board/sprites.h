#pragma once

#include <QHash>
#include <QPainter>
#include <QPixmap>
#include <functional>
#include "app/window/board/camera.h"

namespace terrain {

/// How a drawing is shifted, scaled about its middle and faded in one frame.
struct SpriteTransform {
  Point shift;
  double scale = 1;
  /// A further scaling from side to side, for a card that is turning over.
  double squeeze = 1;
  Degrees turn = 0;
  double opacity = 1;

  friend bool operator==(const SpriteTransform&, const SpriteTransform&) = default;
};

/// Drawings kept at the screen's own pixels, so that a frame copies them and does not draw them again.
class Sprites {
 public:
  using Drawing = std::function<void(QPainter&)>;

  /// Forgets the drawings if they were made for another viewport. Nothing far outside `visible` is drawn. Returns true
  /// if it has forgotten them.
  bool set_viewport(const Viewport& viewport, const QRect& visible);

  /// `drawing` paints in inches within `extent`, and is called only if `key` is new. `painter` works in pixels.
  void paint(QPainter& painter, std::size_t key, const Box& extent, const Drawing& drawing,
             const SpriteTransform& transform = {});

  struct Sprite {
    QPixmap pixels;
    QPointF corner;
  };
  /// A drawing that the caller keeps.
  [[nodiscard]] Sprite drawn(const Box& extent, const QColor& background, const Drawing& drawing) const;

 private:
  Viewport viewport_;
  QRect visible_;
  QHash<std::size_t, Sprite> sprites_;
};

}  // namespace terrain
