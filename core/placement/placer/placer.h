#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/placement/placer/obstacles.h"
#include "core/rules/where.h"

/// The one search for a place. It lists candidates, sorts them by appeal, and takes the first that has room and keeps
/// the rules. If none does, it goes down a ladder of relaxations.
namespace terrain {

/// Further than any table reaches.
inline constexpr Inches kUnbounded = 1000;
inline constexpr Box kAnywhere{-kUnbounded, -kUnbounded, kUnbounded, kUnbounded};

struct Candidate {
  Point centre;
  /// Without one, the search chooses.
  std::optional<Degrees> turn = std::nullopt;
  double appeal = 0;
};

/// The piece as the candidate would have it lie.
Piece with_pose(const Piece& piece, const Candidate& candidate);

/// What makes one place better than another. With none of these, the piece lies as near to its own centre as it can.
struct Appeal {
  /// The weight of its likes and dislikes in resources/habits.toml. With any, it also turns square with what it likes
  /// best, and tries lying along that unless it seeks room.
  double habit = 0;
  /// For each inch from its centre to the nearest piece, route or edge, up to 9″.
  double room = 0;
  std::function<double(Point centre)> extra = nullptr;

  [[nodiscard]] bool is_nearness() const { return habit == 0 && room == 0 && !extra; }
};

/// One rung of a ladder. It says all that is allowed, and takes nothing over from the rung before.
struct Relaxation {
  Spacing spacing = Spacing::Playable;
  /// A building or an owned piece skips a rung that would scale it, unless the request has `at_scale`.
  double scale = 1;
  /// How far its outline may reach past its home.
  Inches overhang = kUnbounded;
  /// Where this is given, it tries its own turn, then the two nearest right angles, and then others this far apart.
  Degrees turn_step = 0;
  /// It tries places about 0.3″ apart, up to 48 each way, which takes some ten times as long.
  bool is_thorough = false;
  /// It may take ground from the request's movable pieces, if they all find room again.
  bool moves_neighbours = false;
};
using Ladder = std::vector<Relaxation>;

/// All these rungs at the first scale, then all at the next, and so on.
Ladder at_scales(const Ladder& rungs, std::span<const double> scales);

struct PlaceRequest {
  explicit PlaceRequest(Piece unplaced, const Box& centres = kAnywhere, Ladder rungs = {Relaxation{}})
      : piece(std::move(unplaced)), home(centres), ladder(std::move(rungs)) {}

  /// With the outline, centre and turn that it would like. It may be on the board already, and is not in its own way.
  /// Its look seed varies the search, so the same request always gives the same place.
  Piece piece;
  /// Its centre lies in this.
  Box home;
  Ladder ladder;
  Where where;
  /// A quick test of a centre, which is made before any other.
  SpotTest allows;
  Appeal appeal;
  /// Its turn at a place, where the rules decide that.
  std::function<Degrees(Point)> turn_at;
  /// The piece at a rung's scale, where that is not just its outline scaled.
  std::function<Piece(double scale)> at_scale;
  /// Where these are given, no others are tried, and their own appeal is all that counts.
  std::vector<Candidate> candidates;
  /// The first lattice over its home has this many places each way. If none suits, the next has twice as many.
  int steps = 5;
  /// Where this is given, it is moulded to the free ground and covers about so many square inches. It needs no outline.
  double area = 0;
  /// Once it has a place, a type that is moulded takes a natural outline of about its size, if one keeps the rules.
  bool softens = false;
  /// These count as off the table.
  std::vector<Id> lifted;
  /// For a rung that moves neighbours.
  std::vector<Id> movable;
  /// Lays one of those again on a trial board that has the new piece, and returns false if it has no room. `waiting`
  /// are still to be laid again, and so are lifted.
  std::function<bool(Board& trial, Id neighbour, const std::vector<Id>& waiting)> make_way;
};

struct Placement {
  explicit Placement(Piece placed, double its_appeal = 0, double its_scale = 1)
      : piece(std::move(placed)), appeal(its_appeal), scale(its_scale) {}

  Piece piece;
  double appeal = 0;
  /// That of the rung which found it.
  double scale = 1;
  /// The pieces that have made way, as they now lie.
  std::vector<Piece> moved;
};

/// There is no result where no rung finds room. An entrance turns with its piece.
std::optional<Placement> place(const Board& board, const RuleTables& rules, const PlaceRequest& request);
/// The piece where `place` puts it, or else marked as crowded, as near to its own centre as keeps it on the table.
Piece placed_or_crowded(const Board& board, const RuleTables& rules, const PlaceRequest& request);
/// Adds the piece to the board, or replaces the one with its id, and moves those that have made way.
void put(Board& board, const Placement& placement);

/// Asks for the nearest room for a piece as it is, wholly in `area`.
PlaceRequest nearest_room(const Piece& piece, const Box& area = kAnywhere, const SpotTest& allows = {});
/// Passes the centres at which a piece scores for the same halves as it does at this place.
SpotTest in_quarter_of(Point place, const Board& board);
/// The centres at which the piece, as it is turned, has room and keeps the rule. The board must outlive the test.
SpotTest legal_ground(const Board& board, const Piece& piece, const Where& where);

}  // namespace terrain
