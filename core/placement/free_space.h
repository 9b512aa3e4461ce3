#pragma once

#include <optional>
#include <vector>

#include "core/board/board.h"

namespace terrain {

/// The gap that a piece keeps from roads, rivers and other pieces.
inline constexpr Inches kClearance = 0.15;

/// What is in one piece's way in one part of the table. It refers to the board, which must outlive it.
class FreeSpace {
 public:
  FreeSpace(const Board& board, const Piece& piece, const Box& area);

  /// A round patch of road or river, or of the bank at a crossing's end.
  struct Disc {
    Point centre;
    Inches radius = 0;
  };

  /// A place for a piece's centre, and the bit of route that is likeliest to rule it out.
  struct Spot {
    Point centre;
    const Disc* nearest = nullptr;
    /// The distance to the edge of that bit of route.
    Inches room = 0;
  };

  [[nodiscard]] Spot spot_at(Point centre) const;
  /// `shape` lies around the origin and `extent` is its bounds.
  [[nodiscard]] bool is_free(const Polygon& shape, const Box& extent, const Spot& spot) const;

 private:
  void add_route(const Route& route, const Box& area);

  struct Neighbour {
    const Polygon* outline;
    Box reach;
  };

  std::vector<Disc> discs_;
  std::vector<Neighbour> neighbours_;
};

/// A village does not lie on the road that runs through it.
bool lies_on_route(const Board& board, const Piece& piece);
/// True when the piece lies on a route, on the end of a bridge or a ford, or on a piece other than its own hill.
bool is_obstructed(const Board& board, const Piece& piece);

/// A locked piece does not step aside, so it is marked as crowded for as long as something lies on it.
void mark_locked_pieces(Board& board);

}  // namespace terrain
