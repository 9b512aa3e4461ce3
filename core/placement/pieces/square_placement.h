#pragma once

#include <optional>
#include <string_view>

#include "core/placement/placer/placer.h"
#include "core/plan/chance.h"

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
  /// Exchanges all that two squares hold. A piece that players placed lies in its new square just as it did in its old.
  void exchange(Square from, Square to);

  /// Moves a piece within its square. What stands on it goes along.
  void move(Id id, Point to);
  /// Turns a piece to this angle if it has room there, and otherwise leaves it.
  void turn_to(Id id, Degrees turn);

  /// Turns a building to the entrance that has been rolled for it, and moves it to where it then lies best.
  void face(Id id, Degrees turn);

  /// Makes a piece larger or smaller, if there is room.
  void resize(Id id, double factor);

  /// After the routes have changed, pieces are fitted round them. On a board that players have arranged, a piece steps
  /// aside at its size wherever it can, and a crowded one waits for room. A shoreline that has lost its river is
  /// proposed anew.
  void make_way();
  /// Carries every piece to its place on a table of another size.
  void refit_from(TableSize old_table);

 private:
  [[nodiscard]] Piece new_piece(Square square, const PieceChoice& choice, std::string_view origin) const;
  [[nodiscard]] std::optional<Id> hill_in(Square square) const;
  /// Places all that a square is to hold, which is lifted, the hill first.
  void place_in(Square square);

  /// Takes a piece and what stands on it off the ground, and shifts them.
  void lift(Id id, Point shift);
  [[nodiscard]] bool is_lifted(Id id) const;
  /// The piece's entrance faces as it did, and what stands on it or belongs to it goes along.
  void set_down(Placement placement);
  /// Returns false if the request, to which it adds the lifted pieces, finds no room.
  bool lay(PlaceRequest& request);
  /// The pieces that would make way for this one: all but buildings, their hills and what is locked.
  [[nodiscard]] std::vector<Id> movable_for(const Piece& piece) const;
  using MakeWay = bool (SquarePlacer::*)(Id);
  /// Lays it where those make way.
  bool lay_with_right_of_way(PlaceRequest request, MakeWay step_back);

  /// Gives a piece the place that it likes best. Returns false if the table would not stay playable.
  bool compose(Id id, bool has_right_of_way);
  /// Fits a piece near its own centre, or else marks it as crowded.
  void fit(Id id, bool is_approximate = false);
  void fit_lifted(bool is_approximate = false);
  /// Lays a neighbour again, at any size. Returns false if it is crowded.
  bool lie_elsewhere(Id id);
  /// Moves a piece to free ground in its square, at the size that it has. Returns false if there is none.
  bool step_aside(Id id, bool has_right_of_way);
  bool step_aside_alone(Id id) { return step_aside(id, false); }

  Board& board_;
  const RuleTables& rules_;
  Seed seed_;
  /// The pieces that wait for a place, and meanwhile are in no other's way. A hill comes before what stands on it.
  std::vector<Id> lifted_;
};

}  // namespace terrain
