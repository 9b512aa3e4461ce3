#pragma once

#include <QHash>
#include <QImage>
#include <QPainter>
#include <functional>
#include "app/window/board/camera.h"

namespace terrain {

/// How a drawing is shifted, scaled about its middle and faded in one frame.
struct SpriteTransform {
  Point shift = {};
  double scale = 1;
  /// A further scaling from side to side, for a card that is turning over.
  double squeeze = 1;
  Degrees turn = 0;
  double opacity = 1;

  friend bool operator==(const SpriteTransform&, const SpriteTransform&) = default;
};

/// Paints in inches.
using Drawing = std::function<void(QPainter&)>;

/// A drawing at the screen's own pixels. It may be made on any thread.
struct Sprite {
  /// Nothing far outside the viewport's visible part is drawn.
  Sprite(const Viewport& drawn_for, const Box& extent, const QColor& background, const Drawing& drawing);

  /// `painter` works in pixels. The sprite is stretched if it was drawn for another viewport.
  void paint(QPainter& painter, const Viewport& now) const;

  Viewport viewport;
  QImage pixels;
  QPointF corner;
};

/// Keeps sprites, so that a frame copies them and does not draw them again. A frame has only so long to draw those that
/// are new or out of date, and leaves the rest for the next.
class Sprites {
 public:
  void begin_frame(const Viewport& viewport);
  /// `drawing` keeps within `extent`, and `key` stands for all that it depends on. `painter` works in pixels.
  void paint(QPainter& painter, std::size_t key, const Box& extent, const Drawing& drawing,
             const SpriteTransform& transform = {});
  /// True if this frame ran out of time.
  [[nodiscard]] bool is_behind() const { return is_behind_; }

 private:
  struct Kept {
    Sprite sprite;
    std::uint64_t last_frame = 0;
  };

  Viewport viewport_;
  QHash<std::size_t, Kept> kept_;
  std::uint64_t frame_ = 0;
  qsizetype painted_ = 0;
  qint64 nanoseconds_spent_ = 0;
  bool is_behind_ = false;
  /// The first frame of another viewport only stretches old sprites, as the window has just been laid out or restyled.
  bool is_new_view_ = false;
};

}  // namespace terrain
