#pragma once

#include <vector>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// Draws what is dragged or drawn to the things near it. With a `reach` of 0, nothing snaps.
namespace terrain {

inline constexpr Degrees kSnapAngle = 15;

struct Snap {
  Point at;
  /// What it has been drawn to, to be shown.
  std::vector<Polyline> guides;
};

/// Where the piece's centre goes when it is held at `to`. A wall's end goes to another's. Otherwise a side goes against
/// or in line with a neighbour's, a route's or the table's, and the centre to a centre line. `carried` go along with
/// it.
Snap snapped_piece(const Piece& piece, Point to, const std::vector<Id>& carried, const Board& board,
                   const RuleTables& rules, Inches reach);

/// Where the next corner of a wall or a field goes, after those of `course`: to a neighbour's corner or end, or else
/// at a multiple of 15° from the last, and square with the first, on a centre line or at a route's side.
Snap snapped_corner(Point to, const Polyline& course, Inches thickness, const Board& board, const RuleTables& rules,
                    Inches reach);

/// Where the next bend of a route of this width goes: just before a door, or on a centre line.
Snap snapped_bend(Point to, Inches width, const Board& board, Inches reach);

}  // namespace terrain
