#pragma once

#include <QImage>
#include <QPainterPath>
#include <optional>
#include <vector>

#include "app/window/board/handles.h"
#include "app/window/board/selection.h"
#include "app/window/board/sight_layer.h"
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
  QPainterPath hovered;
  std::optional<Grip> hovered_grip;

  /// The pieces that are being dragged, and how far they have gone.
  std::vector<Id> dragged_pieces;
  Point drag_shift;
  /// A piece from the palette, posed at the middle of the table, and the place where it is held over the table.
  std::optional<Piece> carried_in;
  std::optional<Point> carried_in_at;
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

}  // namespace terrain
