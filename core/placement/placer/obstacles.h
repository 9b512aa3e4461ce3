#pragma once

#include <array>
#include <span>
#include <tuple>
#include <vector>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// The one test of whether a piece has room.
namespace terrain {

/// Two pieces either touch, with no more than `kTouch` between them, or leave room for a model's base.
inline constexpr Inches kTouch = 0.3;
inline constexpr Inches kBase = 1;
/// The least gap that the program leaves between a piece and anything else.
inline constexpr Inches kClearance = 0.15;

/// How far a piece keeps from what is round it, the strictest first.
enum class Spacing : std::uint8_t {
  /// A base can pass between it and each neighbour that its habit does not join, and reach every door and crossing.
  Playable,
  /// It may touch any neighbour, but leaves no gap that is too narrow for a base, and blocks no door or crossing.
  Touching,
  /// It keeps `kClearance` from pieces and routes, and stays off the ends of bridges and fords.
  Clear,
  /// It overlaps nothing. A piece that was laid clear is still this after any rounding.
  Apart,
  /// It may lie on anything, and is marked as crowded.
  Crowded,
};

/// A stretch of a route, a piece's outline or a point, and how far a piece must keep from it.
struct Border {
  /// The clearance at a spacing that does not heed the border.
  static constexpr Inches kIgnored = -1;

  /// It is empty for a point, which is the corner of `box`.
  std::span<const Point> line;
  Box box;
  /// For each spacing but the last.
  std::array<Inches, 4> clearances{};
  /// Null but for an outline.
  const Piece* piece = nullptr;
  Feature feature = Feature::None;
  /// It is the rim of the hill that the piece stands on.
  bool is_rim = false;

  [[nodiscard]] Inches clearance(Spacing spacing) const {
    return spacing == Spacing::Crowded ? kIgnored : clearances.at(static_cast<std::size_t>(spacing));
  }
  /// True for a neighbour that the piece may touch.
  [[nodiscard]] bool is_joined(Spacing spacing) const {
    return piece != nullptr && !is_rim && spacing <= Spacing::Touching && clearance(spacing) > 0 &&
           clearance(spacing) < kBase;
  }
  /// Calls `test` with the two ends of each segment until it returns true, and returns whether it did.
  template <typename Test>
  [[nodiscard]] bool any_segment(const Test& test) const {
    if (line.empty()) return test(box.corner(), box.corner());
    Point from = piece != nullptr ? line.back() : line.front();
    for (const Point to : line.subspan(piece != nullptr ? 0 : 1)) {
      if (test(from, to)) return true;
      from = to;
    }
    return false;
  }
  template <typename Visit>
  void for_each_segment(const Visit& visit) const {
    std::ignore = any_segment([&visit](Point from, Point to) {
      visit(from, to);
      return false;
    });
  }
};

/// What is in one piece's way in one part of the table. The board must outlive it, and not change meanwhile.
class Obstacles {
 public:
  /// Every outline that is tested lies in `area`. `lifted` pieces count as off the table, with what stands on them.
  Obstacles(const Board& board, const RuleTables& rules, const Piece& piece, const Box& area,
            std::span<const Id> lifted = {});
  /// Without the rules no piece has a habit, which matters only at `Spacing::Playable`.
  Obstacles(const Board& board, const Piece& piece, const Box& area);

  /// True when the outline lies on the piece's ground, and keeps this spacing.
  [[nodiscard]] bool admits(const Polygon& outline, Spacing spacing) const;
  /// True when the outline is wholly on the table, and on the side of the water's edge that the piece needs.
  [[nodiscard]] bool is_on_ground(const Polygon& outline) const;
  /// A border that the outline is too near to, or null. The first time that it is asked, routes come first.
  [[nodiscard]] const Border* blocker_of(const Polygon& outline, Spacing spacing) const;
  /// The same for a disc.
  [[nodiscard]] const Border* blocker_of(Point centre, Inches radius, Spacing spacing) const;
  /// A border that the piece lies on, or null. Players may place a piece right up against anything.
  [[nodiscard]] const Border* under(const Piece& piece) const;
  /// A joined neighbour that the outline neither touches nor leaves room for a base beside, or null.
  [[nodiscard]] const Border* narrow_gap_beside(const Polygon& outline, Spacing spacing) const;
  /// The radius of the largest disc that keeps the spacing round a place that is on no piece, up to `most`.
  [[nodiscard]] Inches room_at(Point place, Spacing spacing, Inches most) const;
  /// True where a base of this radius can stand: out of the water, and off the pieces that bar its way.
  [[nodiscard]] bool can_stand_at(Point place, Inches radius, bool (*bars_way)(const Piece&)) const;

  [[nodiscard]] const std::vector<Border>& borders() const { return borders_; }

 private:
  void add_route(const Route& route, const Piece& piece, const Box& area);
  void add_landings(const Crossing& crossing, const Piece& piece, const Box& area);
  void add_neighbour(const Piece& other, const Box& box, const PieceType& type, bool is_joined);
  void add_point(Point place, const std::array<Inches, 4>& clearances);
  template <typename Test>
  const Border* find_border(const Test& blocks) const;

  const Board& board_;
  Needs needs_;
  /// The lengths of route between the land and the sea, which the board does not store.
  std::vector<Route> ways_;
  std::vector<Border> borders_;
  /// The border that ruled out the last place, and is likely to rule out the next.
  mutable std::size_t likely_ = SIZE_MAX;
};

/// Rules that know no type, for a search in which habits play no part.
const RuleTables& no_habits();
/// The piece's type, or a plain one with no habit where the rules have none.
const PieceType& type_of(const Piece& piece, const RuleTables& rules);
/// The middle of a building's front wall, or of the wall that its entrance is in.
Point door_of(const Piece& piece);
/// True where a base before its door would be in water or off the table.
bool is_door_barred(const Board& board, const Piece& piece);
/// True for a pond, a marsh and the like, which are flat and yet slow or stop a model.
inline bool is_wet(const Piece& piece) { return piece.traits.height == 0 && piece.traits.going != Going::Open; }
/// False for the piece itself, its hill, its garden, what stands on it, dressing and what is lifted.
bool is_in_way_of(const Piece& other, const Piece& piece, std::span<const Id> lifted = {});

/// Where a piece may lie. One that belongs on land keeps off the shore, unless it has been put there.
Box ground_for(const Board& board, const Piece& piece);

/// Asks `Obstacles::admits` about a piece as it lies.
bool has_room(const Board& board, const Piece& piece, Spacing spacing = Spacing::Clear);
/// What a piece may lie on: a route, the end of a bridge or a ford, or a piece other than its own hill. One that
/// players have placed may also lie over the edge, or on the wrong side of the shore.
enum class Obstruction : std::uint8_t { None, Route, Landing, Piece, Edge, Sea, Land };
/// The first of those that it does lie on. A village does not lie on the road that runs through it.
Obstruction obstruction_of(const Board& board, const Piece& piece, std::span<const Id> lifted = {});
inline bool is_obstructed(const Board& board, const Piece& piece, std::span<const Id> lifted = {}) {
  return obstruction_of(board, piece, lifted) != Obstruction::None;
}
inline bool lies_on_route(const Board& board, const Piece& piece) {
  return obstruction_of(board, piece) == Obstruction::Route;
}
/// What it lies on, as in "the road" or "the hut". It is empty for a piece that has room.
std::string obstruction_words(const Board& board, const Piece& piece);
/// A piece that is locked or placed does not step aside, so it is marked as crowded for as long as something lies on
/// it.
void mark_held_pieces(Board& board);

}  // namespace terrain
