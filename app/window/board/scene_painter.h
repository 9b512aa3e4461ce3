#pragma once

#include <QPainter>
#include <optional>
#include <vector>

#include "app/window/board/backdrop.h"
#include "app/window/board/scene.h"
#include "app/window/board/selection.h"
#include "app/window/board/sight_layer.h"
#include "app/window/kit/theme.h"
#include "app/window/state/choice_model.h"
#include "core/analysis/measurements.h"

namespace terrain {

/// What the pointer, the keyboard and the procedure are pointing out.
struct Highlights {
  /// The half whose score is being pointed at.
  std::optional<Half> half;
  /// Where the last card or roll was.
  std::optional<Square> step;
  std::optional<Square> pointed_at;
  Selection selection;
  /// The pieces that are selected besides.
  std::vector<Id> also_selected;
  /// What is being dragged round pieces to select them.
  std::optional<Box> band;
  std::optional<Reshaping> reshaping;
  /// What has been picked up with the keyboard, to be put down on the selection.
  Selection carried;
  /// The cards that a click may choose, and the one that it has.
  std::vector<Square> lit_cards;
  std::optional<Square> picked_card;
  std::vector<CardButton> card_buttons;
  /// The cards that the chosen offer is about.
  std::vector<Square> swapped_cards;
  /// Dims the ground where the piece being placed may not go.
  QImage shading;
  /// A road, a river, a crossing or a piece under the pointer.
  QPainterPath route;

  /// Where a route, or an objective, that is being dragged would lie.
  std::optional<Route> dragged_route;
  std::optional<Degrees> dragged_wind;
  std::optional<std::pair<std::size_t, Point>> dragged_objective;
  /// Where the shore, or the border of a zone, that is being dragged would lie.
  std::vector<Polyline> dragged_lines;
  /// The two ends of the tape measure.
  std::optional<std::pair<Point, Point>> tape;
  /// What the set-up walk has come to.
  std::optional<Measurements> spotlight;
  SightHighlights sight;
};

/// Paints scenes on the screen, with the same drawing code as the exports.
class ScenePainter {
 public:
  void paint(QPainter& painter, const Viewport& viewport, const QRect& visible, const Scene& scene,
             const Highlights& highlights, bool with_labels);
  /// The face-down pile that cards are dealt from.
  void paint_deck(QPainter& painter, const Box& box, bool of_tiles);

 private:
  void paint_table(QPainter& painter, const Scene& scene);
  void paint_terrain(QPainter& painter, const Scene& scene);
  void paint_wind_of(QPainter& painter, const Scene& scene, const Highlights& highlights);
  void paint_lettering(QPainter& painter, const Scene& scene);
  void paint_cards(QPainter& painter, const Scene& scene);
  void paint_proposal_frames(QPainter& painter, const Scene& scene);
  void paint_proposal_tags(QPainter& painter, const Scene& scene);
  void paint_tokens(QPainter& painter, const Board& board, const Highlights& highlights);
  /// The drawing, turned about the middle of its extent so that it reads upright in a turned view.
  [[nodiscard]] Sprites::Drawing upright(const Box& extent, const Sprites::Drawing& drawing) const;
  [[nodiscard]] Box upright(const Box& extent) const;
  void paint_outlines(QPainter& painter, const Scene& scene, const Highlights& highlights) const;
  void paint_washes(QPainter& painter, const Scene& scene, const Highlights& highlights) const;
  void paint_square_frames(QPainter& painter, const Board& board, const Highlights& highlights) const;

  void paint_marks(QPainter& painter, const Board& board, const Highlights& highlights) const;

  Viewport viewport_;
  Sprites sprites_;
  Backdrop backdrop_;
  /// The table as it was, while a route draws itself over it.
  Backdrop old_backdrop_;
  bool is_growing_ = false;
};

}  // namespace terrain
