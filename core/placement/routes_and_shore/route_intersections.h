#pragma once

#include <cstdint>
#include <vector>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// Room for a bridge's ramp between a crossing and a road's end, another crossing or the table's edge.
inline constexpr Inches kRamp = 2.5;

/// A place where the centre lines of two routes cross.
struct RouteIntersection {
  Point at;
  Degrees direction = 0;
  Degrees other_direction = 0;
  Inches width = 0;
  Inches other_width = 0;
};

std::vector<RouteIntersection> intersections_of(const Polyline& line, const Polyline& other);
/// Every place where a road crosses water, with `direction` and `width` the road's.
std::vector<RouteIntersection> road_crossings(const Board& board);
/// A way over the river within this area, with as much room from roads, crossings and the table's edge as there is.
RouteIntersection place_for_crossing(const Board& board, const Box& area);
Crossing crossing_at(const RouteIntersection& meeting, StepKey key, const CrossingKind& kind);

/// The line bent to cross each of the others at right angles, where it nearly did already.
Polyline squared_up(Polyline line, const std::vector<Route>& others);

/// True when the line keeps clear of the others except to cross them squarely, well inside the table, and neither
/// it nor they end at the other.
bool meets_well(const Polyline& line, Inches width, const std::vector<Route>& others, TableSize table,
                Inches ramp = kRamp);

enum class Building : std::uint8_t { Small, Large };

/// True when the routes leave room for bridges, and in every square for a building, which may overhang if it is large.
bool leaves_room(const Board& board, Building building);

}  // namespace terrain
