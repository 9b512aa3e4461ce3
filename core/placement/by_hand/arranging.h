#pragma once

#include <vector>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// Exact changes to how pieces lie. Nothing here looks for room.
namespace terrain {

using Pieces = std::vector<Piece>;

/// The bounds of a side of a piece that players size.
inline constexpr Inches kShortestPlacedSide = 0.25;
inline constexpr Inches kLongestPlacedSide = 240;

/// Those of the ids that are on the board.
Pieces pieces_with(const std::vector<Id>& ids, const Board& board);
/// The box round them all, of which there is at least one.
Box bounds_of(const Pieces& pieces);
/// The centre of one piece, or the middle of the box round the centres of several.
Point pivot_of(const Pieces& pieces);

/// They go only as far as keeps every centre on the table.
Pieces moved(Pieces pieces, Point by, const Board& board);
/// They turn as one, about their pivot.
Pieces turned(Pieces pieces, Degrees by);
/// They are mirrored as one, in a line through their pivot.
Pieces mirrored(Pieces pieces, Mirror mirror, const RuleTables& rules);
/// A wall that bends keeps its thickness.
Piece resized(Piece piece, Point size, const RuleTables& rules);
/// Both its sides are made `factor` times as long, but for the thickness of a wall.
Piece enlarged(const Piece& piece, double factor, const RuleTables& rules);
/// The two change places.
Pieces swapped(const Piece& one, const Piece& other);

/// Lines them up with the one that lies furthest towards that edge.
Pieces lined_up(Pieces pieces, Edge edge);
/// Puts their middles on one line, which runs across the table or else down it.
Pieces centred(Pieces pieces, bool runs_across);
/// Leaves equal gaps between them, across the table or else down it. The outermost two stay.
Pieces spaced(Pieces pieces, bool runs_across);

/// How a printed map gives a place: from a side edge and from the top or the bottom, to a corner or to the centre.
struct Gauge {
  Edge side = Edge::Left;
  Edge end = Edge::Top;
  /// It points from the centre towards the corner, and is nothing for the centre itself.
  Point corner{-1, -1};

  /// The corner that lies furthest that way. For a rounded outline it is that of the box round it.
  [[nodiscard]] Point point_on(const Piece& piece) const;
  /// From `side`, and from `end`.
  [[nodiscard]] Point reading(const Piece& piece, const Board& board) const;
  /// The piece where it has this reading.
  [[nodiscard]] Piece at_reading(const Piece& piece, Point wanted, const Board& board) const;
};

/// From the two nearer edges, to the corner that faces them.
Gauge nearest_gauge(const Piece& piece, const Board& board);

}  // namespace terrain
