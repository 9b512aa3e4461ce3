#pragma once

#include <QImage>
#include <QPainterPath>
#include <optional>
#include <string>
#include <vector>

#include "app/window/board/handles.h"
#include "app/window/board/selection.h"
#include "app/window/board/sight_layer.h"
#include "app/window/state/choice_model.h"
#include "core/analysis/measurements.h"
#include "core/rules/pictures.h"

namespace terrain {

/// Where the thing that is being dragged would lie.
struct Dragged {
  /// What letting go would do to the terrain or the markers.
  std::optional<Action> drop;
  std::vector<Id> pieces;
  Point shift;
  std::vector<Reshaping> reshapings;
  /// The piece in hand as it would lie, whose distances from the nearer edges are shown.
  std::optional<Piece> gauged;
  /// What it has snapped to.
  std::vector<Polyline> guides;
  /// Its angle or its size, and where that is shown.
  std::optional<std::pair<QString, Point>> reading;
  std::optional<Route> route;
  std::optional<Degrees> wind;
  std::optional<std::pair<std::size_t, Point>> objective;
  /// The shore, the border of a zone, or the outline of a piece.
  std::vector<Polyline> lines;
  /// It is drawn round pieces to select them.
  std::optional<Box> band;
};

/// What the line tool or the area tool draws.
struct Brush {
  Drawn drawn = Drawn::Never;
  PieceChoice piece;
  /// Where this is given, it draws a route of that kind and no piece.
  std::string route;
  Inches width = 0;

  friend bool operator==(const Brush&, const Brush&) = default;
};

/// A line or an area that is being drawn.
struct Drafting {
  Brush brush;
  /// The places that have been clicked.
  Polyline course;
  /// Where the next would be.
  std::optional<Point> cursor;
  /// The outline of what they would make with that, or the middle line of a route.
  Polyline shape;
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
  /// A piece from the palette, and the place where its centre is held over the table.
  std::optional<Piece> carried_in;
  std::optional<Point> carried_in_at;
  std::optional<Drafting> drafting;
  /// The places by which the selected piece is reshaped, and the one that the pointer or the keys have come to.
  Polyline edge_grips;
  std::optional<Point> edge_grip;
  /// The two ends of the tape measure.
  std::optional<std::pair<Point, Point>> tape;
  /// What the set-up walk has come to.
  std::optional<Measurements> spotlight;
  SightLayer sight;
};

}  // namespace terrain
