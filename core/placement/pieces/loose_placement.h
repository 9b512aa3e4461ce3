#pragma once

#include "core/placement/placer/outline.h"
#include "core/placement/placer/placer.h"
#include "core/plan/chance.h"

/// Pieces that lie anywhere on the table, and in no square.
namespace terrain {

/// The piece in the nearest room on the table, or else where it is and marked as crowded.
Piece moved_to_free_space(const Board& board, const Piece& piece, const std::vector<Id>& lifted = {});

/// Carries each of the program's loose pieces to its place on land that has changed its size.
void stretch_loose_pieces(Board& board, TableSize old_land);

/// Lays loose pieces for the rules and for fixes. Each ends up as near to where it is asked to be as there is room.
class LoosePlacer {
 public:
  LoosePlacer(Board& board, const RuleTables& rules) : board_(board), rules_(rules) {}

  /// The piece that `add` would try to put there.
  [[nodiscard]] Piece proposed(const PieceChoice& choice, Point at) const;
  Id add(const PieceChoice& choice, Point at);
  void move(Id id, Point to, std::vector<Id> lifted = {});
  /// Each is shifted a little to keep the rule, if it can be.
  void exchange(Id one, Id other, const Where& where = {});
  /// Turning and resizing leave a piece as it is if it would have no room.
  void turn(Id id, Degrees by);
  void resize(Id id, double factor);
  /// After the routes have changed, pieces step aside.
  void make_way();

 private:
  /// Shifts a piece a little, if it must and can, without changing the halves that it scores for.
  void leave_room_for_bases(Id id, const Where& where = {});
  void put_if_room(Piece piece);

  Board& board_;
  const RuleTables& rules_;
};

}  // namespace terrain
