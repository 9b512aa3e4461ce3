#pragma once

#include <QPainter>
#include "app/window/board/sight_worker.h"
#include "app/window/board/viewport.h"

namespace terrain {

/// What is shown of sight in the window.
struct SightHighlights {
  Overlay overlay;
  /// What is hidden from the eye is shaded.
  bool follows_pointer = false;
  std::optional<Point> eye;
  std::shared_ptr<const SightWorker::SightResult> result;
  /// The board as a drag has it for the moment.
  std::optional<Board> dragged;

  [[nodiscard]] bool is_on() const { return overlay != Overlay{} || follows_pointer; }
};

/// `painter` works in pixels.
void paint_sight_layer(QPainter& painter, const Viewport& viewport, const Board& board,
                       const SightHighlights& highlights);

}  // namespace terrain
