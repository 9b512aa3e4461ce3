#pragma once

#include <optional>
#include <string_view>

#include "core/board/board.h"
#include "core/plan/chance.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// What the square holds now.
Contents contents_of(const Board& board, Square square);

/// Puts pieces in squares and moves them about, keeping them off the routes and off each other.
class SquarePlacer {
 public:
  SquarePlacer(Board& board, const RuleTables& rules, Seed seed) : board_(board), rules_(rules), seed_(seed) {}

  /// Adds a piece, on the square's hill if it has one. Returns its id.
  Id add(Square square, const PieceChoice& choice, std::string_view origin = {});
  /// Adds a piece as near to a place as there is room, and moves no other unless it must make way.
  Id add_at(Square square, const PieceChoice& choice, Point place);
  /// Makes the square hold just this. A piece that is there already and is still wanted keeps its look and its id.
  void fill(Square square, const Contents& contents);
  /// Exchanges all that two squares hold. What comes from `from` goes as near to `landing` as it can, and without one
  /// to where it likes best.
  void exchange(Square from, Square to, std::optional<Point> landing);

  /// Moves a piece within its square. What stands on it goes along.
  void move(Id id, Point to);
  /// Turns a piece to this angle if it has room there, and otherwise leaves it.
  void turn_to(Id id, Degrees turn);

  /// Turns a building to the entrance that has been rolled for it, and moves it to where it then lies best.
  void face(Id id, Degrees turn);

  /// Makes a piece larger or smaller, if there is room.
  void resize(Id id, double factor);

  /// After the routes have changed, pieces are fitted round them. Once players have shaped a route, a piece steps aside
  /// at its size wherever it can, and a crowded one waits for room. A shoreline that has lost its river is proposed
  /// anew.
  void make_way();
  /// Carries every piece to its place on a table of another size.
  void refit_from(TableSize old_table);

 private:
  [[nodiscard]] Piece new_piece(Square square, const PieceChoice& choice, std::string_view origin) const;
  [[nodiscard]] std::optional<Id> hill_in(Square square) const;
  /// Places all that a square is to hold, the hill first. `newcomers` have had no place before.
  void place_in(Square square, const std::vector<Id>& ids, const std::vector<Id>& newcomers);
  /// Fits pieces that are on the board without an outline, each near its own centre, hills before what is on them.
  void place_lifted(const std::vector<Id>& ids, bool is_rough = false);
  void place_one(Id id, bool is_rough = false);
  /// Gives a piece without an outline the place that it likes best. Returns false if the table would not stay playable.
  bool compose(Id id);
  /// Composes a piece among finished terrain, where neighbours that are not buildings make way if they must.
  bool compose_among_neighbours(Id id);
  bool push_neighbours_aside(Piece& building);
  /// Moves a piece to free ground at the size that it has, with its centre in its square. Returns false if there is
  /// none.
  bool step_aside(Id id, const Board& obstacles);
  /// Steps a piece aside onto ground that its neighbours can give up by stepping aside themselves.
  bool push_aside(Id id);
  /// Takes a piece and what stands on it off the ground and shifts them. Returns their ids.
  std::vector<Id> lift(Id id, Point shift);

  Board& board_;
  const RuleTables& rules_;
  Seed seed_;
};

}  // namespace terrain
