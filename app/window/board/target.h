#pragma once

#include <QPainterPath>
#include <optional>

#include "app/window/board/handles.h"
#include "app/window/board/shown_plan.h"

namespace terrain {

/// What lies under the pointer. Of a handle, a card, a piece, a crossing, a zone, a route and the shore, only the
/// uppermost is set.
struct Target {
  /// Empty off the table.
  std::optional<Point> place;
  std::optional<Square> square;
  /// The card there, if it is face down or a click may choose it.
  std::optional<Square> card;
  std::optional<Id> piece;
  const Crossing* crossing = nullptr;
  const Route* route = nullptr;
  /// The place on that route which a drag takes hold of.
  Point on_route;
  std::optional<std::size_t> objective;
  /// A zone whose dashed border is there.
  std::optional<std::size_t> zone;
  bool is_shore = false;
  bool is_wind = false;
  /// A handle of the selection, which may lie off the table.
  std::optional<Grip> grip;
  /// A place on the edge of the selected piece, by which it is reshaped.
  std::optional<Point> edge;
  /// Shift or Ctrl is held, so a click adds to the selection.
  bool extends = false;
};

/// What lies at a place, other than a handle or a bend. A near miss is measured by `text_size`, which is that of the
/// window's text on the table. With `labels_count`, a label stands for its piece.
Target target_on(const ShownPlan& shown, Point at, Inches text_size, bool labels_count);
/// The shape that is lit while the pointer is over the target. A square has none.
QPainterPath shape_of(const Target& target, const ShownPlan& shown);
/// The smallest piece under the point.
std::optional<Id> piece_at(const Board& board, Point at);

}  // namespace terrain
