#pragma once

#include "core/board/board.h"

/// Keeping each piece to the side of the water's edge that it needs.
namespace terrain {

/// Tests one piece's places against a coast. Any place suits where there is none.
class Waterside {
 public:
  Waterside(const Board& board, const Piece& piece);

  /// `outline` is the piece's, moved by `shift`.
  [[nodiscard]] bool suits(const Polygon& outline, Point shift = {}) const;

 private:
  [[nodiscard]] bool blocks_way(const Polygon& outline) const;

  std::optional<Shore> shore_;
  /// What is wholly in this is dry.
  Box land_;
  bool is_at_sea_ = false;
  Needs needs_;
  /// The ways to the water that the piece keeps off. A road may run onto a dock.
  std::vector<Route> ways_;
};

/// Where a loose piece may lie. One that belongs on land keeps off the shore, unless it has been put there.
Box ground_for(const Board& board, const Piece& piece);

/// The dock turned square to the shore, with its landward end on dry ground.
Piece docked_at(const Shore& shore, const Piece& dock, Inches along);

/// Poses for a piece that needs the shore or the water, the nearest to where it lies first.
std::vector<Piece> berths_near(const Shore& shore, const Piece& piece);

/// True for a boat or a ship that lies against a dock.
bool lies_at(const Piece& boat, const Piece& dock);

/// Boats that lay at a dock go along with it.
void carry_boats(Board& board, const Piece& dock_before, const Piece& dock);

/// Gives the board a coast on the same edge with another shore. What lay on the shore or near it goes along.
void move_shore(Board& board, const Coast& coast);

/// Each piece that is on the wrong side of the water's edge, or on a way to it, moves to the nearest place that suits.
void keep_to_waterside(Board& board);

}  // namespace terrain
