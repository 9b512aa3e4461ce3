#pragma once

#include <QCache>
#include <QHash>
#include <QPainter>
#include <QPixmap>
#include <functional>
#include <optional>
#include <utility>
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
};

/// Drawings kept at the screen's own pixels, so that a frame copies them and does not draw them again.
class Sprites {
 public:
  using Drawing = std::function<void(QPainter&)>;

  /// Forgets the drawings if they were made for another viewport. Nothing far outside `visible` is drawn.
  void set_viewport(const Viewport& viewport, const QRect& visible);

  /// `drawing` paints in inches within `extent`, and is called only if `key` is new. `painter` works in pixels.
  void paint(QPainter& painter, std::size_t key, const Box& extent, const Drawing& drawing,
             const SpriteTransform& transform = {});
  struct Layer {
    std::size_t key = 0;
    Drawing drawing;
  };
  /// Paints one cached drawing on top of another, both filling the extent. Backdrops are large, so few are kept.
  void paint_backdrop(QPainter& painter, const Box& extent, const QColor& background, const Layer& under,
                      const Layer& over);

 private:
  struct Sprite {
    QPixmap pixels;
    QPointF corner;
  };
  [[nodiscard]] Sprite drawn(const Box& extent, const QColor& background, const Drawing& drawing) const;
  void draw_on(Sprite& sprite, const Drawing& drawing) const;

  Viewport viewport_;
  QRect visible_;
  QHash<std::size_t, Sprite> sprites_;
  QCache<std::size_t, Sprite> backdrops_{4};
  /// The last under layer, and its key.
  std::optional<std::pair<std::size_t, Sprite>> underlay_;
};

}  // namespace terrain
