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
  void paint_deck(QPainter& painter, const Box& box, bool of_tiles);
  void paint_table(QPainter& painter, const Scene& scene);
  void paint_terrain(QPainter& painter, const Scene& scene);
  void paint_wind_of(QPainter& painter, const Scene& scene, const Highlights& highlights);
  void paint_lettering(QPainter& painter, const Scene& scene);
  void paint_cards(QPainter& painter, const Scene& scene);
  void paint_proposal_frames(QPainter& painter, const Scene& scene);
  void paint_proposal_tags(QPainter& painter, const Scene& scene);
  void paint_tokens(QPainter& painter, const Board& board, const Highlights& highlights);
  /// Paints a sprite that is turned about the middle of its extent, so that it reads upright in a turned view.
  void paint_upright(QPainter& painter, std::size_t key, const Box& extent, const Drawing& drawing,
                     const SpriteTransform& transform = {});
  void paint_upright(QPainter& painter, const Label& label, const SpriteTransform& transform);
  void paint_outlines(QPainter& painter, const Scene& scene, const Highlights& highlights) const;
  void paint_washes(QPainter& painter, const Scene& scene, const Highlights& highlights) const;
  void paint_square_frames(QPainter& painter, const Board& board, const Highlights& highlights) const;

  void paint_marks(QPainter& painter, const Board& board, const Highlights& highlights) const;

  std::function<void()> repaint_;
  Viewport viewport_;
  Sprites sprites_;
  Backdrop backdrop_;
  /// The table as it was, while a route draws itself over it.
  Backdrop old_backdrop_;
  bool is_growing_ = false;
};

}  // namespace terrain
