#pragma once

#include <functional>
#include <optional>

#include "core/board/board.h"
#include "core/plan/chance.h"
#include "core/rules/rule_tables.h"

/// Pieces that lie anywhere on the table, and in no square.
namespace terrain {

/// A piece with a new id and this size, around the origin. A size of nothing means the catalogue's.
Piece loose_piece(const Board& board, const TerrainKind& kind, const PieceType& type, LookSeed look, Point size = {});
/// The piece with another centre and turn, and `scale` times as large. An entrance turns with it.
Piece with_pose(Piece piece, Point centre, Degrees turn, double scale = 1);

/// True when the piece is wholly on the table, and off the routes and the other pieces.
bool has_room(const Board& board, const Piece& piece);

/// The piece moved as little as gives it room within `area`, at a centre that `allows` accepts.
std::optional<Piece> in_nearest_room(const Board& board, const Piece& piece, const Box& area,
                                     const SpotTest& allows = {});
/// The piece in the nearest room on the table, or else where it is and marked as crowded.
Piece moved_to_free_space(const Board& board, const Piece& piece);

/// Carries each loose piece that has an outline to its place on land that has changed its size.
void stretch_loose_pieces(Board& board, TableSize old_land);

/// Edits loose pieces. Each ends up as near to where it is asked to be as there is room.
class LoosePlacer {
 public:
  LoosePlacer(Board& board, const RuleTables& rules) : board_(board), rules_(rules) {}

  /// The piece that `add` would try to put there.
  [[nodiscard]] Piece proposed(const PieceChoice& choice, Point at) const;
  Id add(const PieceChoice& choice, Point at);
  /// Adds a copy beside the piece.
  void duplicate(Id id);
  /// The new piece takes over the old one's place and its part in the rules.
  void replace(Id id, const PieceChoice& choice);
  void move(Id id, Point to);
  void swap(Id one, Id other);
  /// Turning and resizing leave a piece as it is if it would have no room.
  void turn(Id id, Degrees by);
  void resize(Id id, double factor);
  /// After the routes have changed, pieces step aside.
  void make_way();

 private:
  void put_if_room(const Piece& piece);

  Board& board_;
  const RuleTables& rules_;
};

}  // namespace terrain
