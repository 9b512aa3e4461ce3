#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/board/board.h"

/// What two people with a tape measure need in order to lay a board out. Everything is measured from the top left
/// corner, to half an inch or a whole centimetre.
namespace terrain {

/// One thing to lay: an end or a bend of the shore or a route, a crossing, or a piece.
struct Measurements {
  /// "7" for a piece, a letter for a crossing, and nothing for a route.
  std::string mark;
  std::string name;
  std::string kind;
  /// Empty on a board with no grid.
  std::string square;
  /// The band of the table that it lies in, counted from the top. Crossings come before the first, and dressing after
  /// the last.
  int row = 0;
  std::string size;
  /// As a player would say it: "against the road, door to the south".
  std::string words;
  /// What the tape is laid to: "middle", "corner" or "middle line".
  std::string point;
  /// From the left edge and from the top edge: "12½″".
  std::string across;
  std::string down;
  Point at;

  /// It has one of these.
  std::optional<Id> route;
  std::optional<StepKey> crossing;
  std::optional<Id> piece;
  bool is_shore = false;
  /// It is the first point of the shore, or of a stretch of a route.
  bool starts_line = false;

  /// True for a point of a route or of the shore.
  [[nodiscard]] bool is_on_line() const { return route || is_shore; }
};

/// In the order of laying: the shore and each route from end to end, the crossings, and then the pieces row by row,
/// each hill before what stands on it. Dressing comes last.
std::vector<Measurements> measurements_of(const Board& board);

/// "Pirates: 12″ deep from the top edge", and then "Chest: 4″ across, 26½″ down".
std::vector<std::string> marker_lines(const Board& board);

}  // namespace terrain
