#pragma once

#include <string>
#include <vector>
#include "core/board/board.h"

namespace terrain {

/// What two people with a tape measure need in order to lay a board out. Lengths are in the board's unit.

/// A piece, or a crossing.
struct PieceMeasurements {
  /// "7" for a piece, and a letter for a crossing.
  std::string mark;
  std::string name;
  std::string kind;
  /// Empty on a board with no grid.
  std::string square;
  std::string size;
  /// "door SE, 135°" for an entrance, and otherwise the way that its length runs: "E–W, 90°".
  std::string facing;
  /// The centre's distances from the two nearest edges: "12.3″ left" and "4.0″ top".
  std::string across;
  std::string down;

  Point centre;
  /// A crossing has none.
  std::optional<Id> piece;
};

/// The pieces in reading order, each hill before what stands on it, and then the crossings.
std::vector<PieceMeasurements> measurements_of(const Board& board);

/// "Pirates: 12.0″ deep from the top edge", and then "Chest: 4.0″ left, 9.5″ bottom".
std::vector<std::string> marker_lines(const Board& board);

struct RouteEnd {
  /// "Road".
  std::string route;
  /// "left edge, 18.4″ from the top".
  std::string place;
};

/// Where each road, river and stream meets the table's edge.
std::vector<RouteEnd> route_ends(const Board& board);

}  // namespace terrain
