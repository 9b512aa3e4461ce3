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

/// Where the thing that is being dragged would lie.
struct Dragged {
  /// What letting go would do to the terrain or the markers.
  std::optional<Action> drop;
  std::vector<Id> pieces;
  Point shift;
  std::optional<ExchangeSquares> exchange;
  std::optional<Reshaping> reshaping;
  std::optional<Route> route;
  std::optional<Degrees> wind;
  std::optional<std::pair<std::size_t, Point>> objective;
  /// The shore, or the border of a zone.
  std::vector<Polyline> lines;
  /// It is drawn round pieces to select them.
  std::optional<Box> band;
};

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
  Dragged dragged;
  /// What has been picked up with the keyboard, to be put down on the selection.
  Selection carried;
  CardChoices cards;
  /// Dims the ground where the piece being placed may not go.
  QImage shading;
  /// A road, a river, a crossing or a piece under the pointer.
  QPainterPath hovered;
  std::optional<Grip> hovered_grip;
  /// A piece from the palette, posed at the middle of the table, and the place where it is held over the table.
  std::optional<Piece> carried_in;
  std::optional<Point> carried_in_at;
  /// The two ends of the tape measure.
  std::optional<std::pair<Point, Point>> tape;
  /// What the set-up walk has come to.
  std::optional<Measurements> spotlight;
  SightLayer sight;
};

}  // namespace terrain
