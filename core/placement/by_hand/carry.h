#pragma once

#include <optional>

#include "core/plan/plan.h"

namespace terrain {

/// How the things of a board get to other land: that of another table, or what a sea leaves of the same one.
struct Carry {
  /// Places are stretched from the one to the other.
  TableSize from;
  TableSize to;
  /// Where the table keeps its size, this is added to a place for the same spot on it.
  std::optional<Point> shift = std::nullopt;
  /// Routes and markers are not stretched, but keep their spots.
  bool keeps_ground = false;

  [[nodiscard]] Point of(Point place) const;
  /// There is none where the sea leaves it no room.
  [[nodiscard]] std::optional<Route> of(Route route) const;
};

/// From the plan's board to this land, within this table. Nothing on a blank table is stretched while it keeps its
/// size, or while it all fits.
Carry carry_to(const Plan& plan, TableSize land, const Box& table);

/// True for a piece that keeps its spot while the table keeps its size. What needs water goes with the sea.
bool keeps_its_spot(const Piece& piece);

/// Placed pieces, and what stands on them, keep their sizes and angles. Where they cannot keep their spots, those that
/// lie together go along together, as a mill does with its yard.
void carry_placed_pieces(Board& board, const Carry& carry);
/// The board is then on the new land.
void carry_routes(Board& board, const Carry& carry);
/// Carries the zones and objectives of a board that is on the new land already.
void carry_markers(Board& board, const Carry& carry);

}  // namespace terrain
