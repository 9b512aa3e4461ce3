#pragma once

#include <vector>

#include "core/board/board.h"
#include "core/rules/habit.h"

namespace terrain {

/// How far from a piece or a route the ground shows any sign of it.
inline constexpr Inches kReachOnGround = 3.6;

/// A piece, as the ground knows it.
struct Footing {
  Feature feature = Feature::None;
  Point centre;
  Shared<Polygon> outline;

  friend bool operator==(const Footing&, const Footing&) = default;
};

/// All that the picture of the ground depends on, measured from the corner of the whole table.
struct Scenery {
  /// The ground shows the routes and the pieces of this board.
  explicit Scenery(const Board& board);

  TableSize table;
  /// Where that corner is among the board's places.
  Point corner;
  std::string ground;
  LookSeed look_seed = 0;
  std::vector<Route> routes;
  std::vector<Footing> footings;
  std::vector<Polyline> footpaths;
  std::optional<Shore> shore;
  /// The last lengths of the routes that run to the water, and the ends of those roads that have no dock.
  std::vector<Route> ways;
  Polyline landings;

  /// The ground's details are this many times as large as on a table of 48 × 36″.
  [[nodiscard]] double grain() const;
};

/// The parts of the board where two sceneries with the same routes look different.
std::vector<Box> differences(const Scenery& one, const Scenery& other);

}  // namespace terrain
