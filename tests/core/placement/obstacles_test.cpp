#include "core/placement/placer/obstacles.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "core/placement/placer/outline.h"
#include "core/plan/chance.h"
#include "core/rules/catalogue.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

/// Finished terrain and both routes, without the doors and crossings that have ground of their own kept clear.
Board bare_terrain(Seed seed) {
  Board board = dealt(seed, both_routes()).board;
  board.crossings.clear();
  std::erase_if(board.pieces, [](const Piece& piece) { return piece.entrance.has_value(); });
  return board;
}

Piece random_probe(const Board& board, Chance& chance) {
  const RuleTables& rules = plunder_rules();
  const PieceType& type = rules.type(chance.one_of<std::string>({"fences", "barricades", "lone-tree", "light-jungle"}));
  const Piece piece = loose_piece(board, rules.kind_of(type), type, chance.bits());
  const Point centre{chance.between(0, board.land.width), chance.between(0, board.land.height)};
  const Degrees turn = chance.between(0, 360);
  return with_pose(piece, centre, turn, chance.between(0.15, 1.3));
}

/// The gaps that each spacing asks for, measured against everything on the board.
bool slowly_admits(const Board& board, const Piece& probe, Spacing spacing) {
  const RuleTables& rules = plunder_rules();
  const Inches least = spacing == Spacing::Apart ? 0.05 : 0.15;
  const auto is_on_table = [&board](Point corner) { return board.land.box().grown(0.0101).contains(corner); };
  const auto is_off_route = [&](const Route& route) {
    return gap_to_line(*probe.outline, *route.points) - (route.width / 2) >=
           (spacing == Spacing::Playable ? 0.27 : least);
  };
  const auto is_off_piece = [&](const Piece& other) {
    const Inches gap = gap_between(*probe.outline, *other.outline);
    const bool joins = rules.type(probe.type).habit.may_touch(rules.type(other.type).habit.is) && !other.hill();
    if (spacing >= Spacing::Clear) return gap >= least;
    return gap >= 1.02 || ((joins || spacing == Spacing::Touching) && gap >= least && gap < 0.28);
  };
  return std::ranges::all_of(*probe.outline, is_on_table) && std::ranges::all_of(board.routes, is_off_route) &&
         std::ranges::all_of(board.pieces, is_off_piece);
}

TEST(Obstacles, AdmitWhatTheSlowGeometryDoesAtEachSpacing) {
  std::map<Spacing, int> admitted;
  constexpr int kProbes = 150;
  for (Seed seed = 0; seed < 4; ++seed) {
    const Board board = bare_terrain(seed);
    Chance chance(seed, "probes");
    for (int count = 0; count < kProbes; ++count) {
      const Piece probe = random_probe(board, chance);
      // One that is made for the whole table and one for just this piece agree.
      const Obstacles obstacles(board, plunder_rules(), probe, count % 2 == 0 ? board.table() : bounds(*probe.outline));
      for (const Spacing spacing : {Spacing::Playable, Spacing::Touching, Spacing::Clear, Spacing::Apart}) {
        const bool expected = slowly_admits(board, probe, spacing);
        ASSERT_EQ(obstacles.admits(*probe.outline, spacing), expected) << seed << " " << count;
        admitted[spacing] += expected ? 1 : 0;
      }
    }
  }
  EXPECT_GT(admitted[Spacing::Playable], 30);
  EXPECT_LT(admitted[Spacing::Playable], admitted[Spacing::Clear]);
  EXPECT_LT(admitted[Spacing::Apart], 2 * kProbes);
}

TEST(Obstacles, MeasureTheRoomAtAPlace) {
  const Board board = bare_terrain(7);
  const Obstacles obstacles(board, Piece{}, board.table());
  Chance chance(7, "places");
  for (int count = 0; count < 200; ++count) {
    const Point place{chance.between(0, 48), chance.between(0, 36)};
    Inches expected = 4;
    for (const Route& route : board.routes)
      expected = std::min(expected, line_gap_to_point(*route.points, place) - (route.width / 2) - kClearance);
    for (const Piece& piece : board.pieces)
      expected = std::min(expected, gap_to_point(*piece.outline, place) - kClearance);
    EXPECT_EQ(obstacles.blocker_of(place, 1, Spacing::Clear) == nullptr, expected >= 1) << count;
    if (expected > 0) {
      EXPECT_NEAR(obstacles.room_at(place, Spacing::Clear, 4), expected, 1e-9) << count;
    }
  }
}

Piece probe_at(const Board& board, Point centre, Inches side) {
  const PieceType& type = plunder_rules().type("barricades");
  return with_pose(loose_piece(board, plunder_rules().kind_of(type), type, 0, {side, side}), centre, 0);
}

TEST(Obstacles, LeaveOutALiftedHillAndWhatStandsOnIt) {
  const Board board = typed("E+HC - - - -\n- - - - -\n- - - - -\n- - - - -").board;
  ASSERT_EQ(board.pieces.size(), 2U);
  const Piece probe = probe_at(board, board.pieces[1].centre, 3);
  const auto admits_without = [&](const std::vector<Id>& lifted) {
    return Obstacles(board, plunder_rules(), probe, board.table(), lifted).admits(*probe.outline, Spacing::Clear);
  };
  EXPECT_FALSE(admits_without({}));
  EXPECT_FALSE(admits_without({board.pieces[1].id}));
  EXPECT_TRUE(admits_without({board.pieces[0].id}));
}

TEST(Obstacles, KeepADoorAndTheEndOfABridgeClear) {
  Board board;
  board.land = {48, 36};
  const PieceType& house = plunder_rules().type("house");
  board.pieces.push_back(with_pose(loose_piece(board, plunder_rules().kind_of(house), house, 0), {10, 10}, 0));
  // The house is 4″ square and faces north, so these touch its front and its back.
  EXPECT_FALSE(has_room(board, probe_at(board, {10, 6.8}, 2), Spacing::Touching));
  EXPECT_TRUE(has_room(board, probe_at(board, {10, 6.8}, 2), Spacing::Clear));
  EXPECT_TRUE(has_room(board, probe_at(board, {10, 13.2}, 2), Spacing::Touching));

  board.crossings.emplace_back().centre = {30, 20};
  EXPECT_TRUE(is_obstructed(board, probe_at(board, {30, 23}, 1)));
  EXPECT_FALSE(is_obstructed(board, probe_at(board, {33, 20}, 1)));
}

}  // namespace
}  // namespace terrain::test
