#pragma once

#include <optional>

#include "app/render/ground/scenery.h"
#include "app/window/board/sprites.h"

namespace terrain {

/// The table under its pieces, kept at the screen's own pixels. When a piece comes or goes, only the ground round it is
/// painted again.
class Backdrop {
 public:
  /// The ground shows the board's routes and pieces. `painter` works in pixels, and lettering is turned by `turn`.
  void paint(QPainter& painter, const Sprites& sprites, const Board& board, Degrees turn);
  void forget() { kept_.reset(); }

 private:
  struct Kept {
    Board board;
    QColor stage;
    Scenery scenery;
    Sprites::Sprite sprite;
  };

  std::optional<Kept> kept_;
};

}  // namespace terrain
