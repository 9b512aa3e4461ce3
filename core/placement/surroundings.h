#pragma once

#include <algorithm>
#include <vector>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// Two pieces either touch, with no more than `kTouch` between them, or leave room for a model's base.
inline constexpr Inches kTouch = 0.3;
inline constexpr Inches kBase = 1;

/// True when two outlines neither touch nor leave room for a base.
bool nearly_touch(const Polygon& one, const Polygon& other);

/// True when the piece, given this outline, nearly touches no other and stands before no door.
bool leaves_room_for_bases(const Board& board, const Piece& piece, const Polygon& outline);

/// A straight bit of a route or of a piece's outline, and how far off it a piece must stay.
struct Border {
  Point from;
  Point to;
  Inches clearance = 0;
  Feature feature = Feature::None;
  /// Null for a route, and for ground that is kept open. It refers to the board.
  const Piece* piece = nullptr;
  /// The bounds of its two ends.
  Box box{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x), std::max(from.y, to.y)};
};

/// What one piece must keep clear of, in one part of the table, for the table to stay playable.
class Surroundings {
 public:
  /// The board must outlive this.
  Surroundings(const Board& board, const RuleTables& rules, const Piece& piece, const Box& area);

  [[nodiscard]] const std::vector<Border>& borders() const { return borders_; }
  /// True for a neighbour that the piece may touch.
  [[nodiscard]] bool joins(const Piece* other) const { return std::ranges::count(joined_, other) > 0; }

  /// False for a place that is on another piece, or too near to any border.
  [[nodiscard]] bool is_open(Point place, Inches room) const;
  [[nodiscard]] bool has_room_for(const Polygon& outline) const;
  /// True where a base can stand, on the table, out of the water and off the pieces.
  [[nodiscard]] bool is_doorstep(Point place) const;

  /// A neighbour that the outline neither touches nor leaves room beside, or null.
  [[nodiscard]] const Piece* nearly_touched_by(const Polygon& outline) const;
  /// From now on the piece may touch any neighbour, as it must where there is little room.
  void join_all();
  /// From now on the piece may not touch this neighbour.
  void keep_apart_from(const Piece* other);

 private:
  void add_routes(const Board& board, const std::vector<Crossing>& crossings, const Box& area);
  void add_piece(const Piece& other, const PieceType& type, Inches clearance, const Box& area);

  [[nodiscard]] bool is_on_neighbour(Point place) const;

  Box table_;
  std::vector<Border> borders_;
  std::vector<const Piece*> neighbours_;
  /// The bounds of each neighbour.
  std::vector<Box> extents_;
  std::vector<const Piece*> joined_;
};

}  // namespace terrain
