#pragma once

#include "core/base/find.h"
#include "core/plan/plan.h"

namespace terrain {

Point reflected(Point point, TableSize table, Mirror mirror);
Degrees reflected(Degrees way, Mirror mirror);
Polyline reflected(Polyline points, TableSize table, Mirror mirror);
Route reflected(Route route, TableSize table, Mirror mirror);
Crossing reflected(Crossing crossing, TableSize table, Mirror mirror);
Zone reflected(Zone zone, TableSize table, Mirror mirror);
Objective reflected(Objective objective, TableSize table, Mirror mirror);
void reflect(Piece& piece, const Board& board, const RuleTables& rules, Mirror mirror);

/// The pieces, routes, crossings, coast, markers and locks. Keys are left as they are.
void reflect(Board& board, const RuleTables& rules, Mirror mirror);

/// The piece that names this one as its twin, and is named by it. It is null where there is none.
const Piece* twin_of(const Piece& piece, const Board& board);

/// True when the two lie in the same place.
bool coincide(const Route& one, const Route& other, Inches leeway = 0.03);
bool coincide(const Crossing& one, const Crossing& other);
bool coincide(const Zone& one, const Zone& other);
bool coincide(const Objective& one, const Objective& other);

/// The first of them that a half turn lays this one on, which may be itself. It is null where there is none.
template <typename Thing>
const Thing* twin_among(const std::vector<Thing>& all, const Thing& thing, TableSize land) {
  const Thing opposite = reflected(thing, land, kHalfTurn);
  return find_where(all, [&opposite](const Thing& each) { return coincide(each, opposite); });
}

}  // namespace terrain
