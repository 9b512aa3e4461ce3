#pragma once

#include <QPainter>

#include "app/window/board/backdrop.h"
#include "app/window/board/highlights.h"
#include "app/window/board/scene.h"

namespace terrain {

/// Paints scenes on the screen, with the same drawing code as the exports.
class ScenePainter {
 public:
  /// What is slow to draw is left out of a frame, or shown as it was. `repaint` is then called to ask for another.
  explicit ScenePainter(const std::function<void()>& repaint)
      : repaint_(repaint), backdrop_(repaint), old_backdrop_(repaint) {}

  void paint(QPainter& painter, const Viewport& viewport, const Scene& scene, const Highlights& highlights,
             bool with_labels);
  /// False if the last frame left anything for a later one.
  [[nodiscard]] bool is_finished() const { return !sprites_.is_behind() && !backdrop_.is_behind(); }

 private:
  void paint_table(QPainter& painter, const Viewport& viewport, const Scene& scene);

  std::function<void()> repaint_;
  Sprites sprites_;
  Backdrop backdrop_;
  /// The table as it was, while a route draws itself over it.
  Backdrop old_backdrop_;
  bool is_growing_ = false;
};

}  // namespace terrain
