#include "core/placement/placer/placer.h"

#include <gmock/gmock.h>

#include "core/analysis/sight/lanes.h"
#include "core/analysis/sight/obstacle.h"
#include "core/placement/placer/outline.h"
#include "core/placement/placer/where_rule.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

class Placer : public testing::Test {
 protected:
  Placer() { board.land = {48, 36}; }

  [[nodiscard]] Piece made(std::string_view type, Point centre, Point size = {}) const {
    return with_pose(loose_piece(board, rules.kind_of(rules.type(type)), rules.type(type), 1, size), centre, 0);
  }
  Piece added(std::string_view type, Point centre, Point size = {}) {
    return board.pieces.emplace_back(made(type, centre, size));
  }

  const RuleTables& rules = plunder_rules();
  Board board;
};

TEST_F(Placer, LeavesAPieceThatHasRoomAndMovesOneThatHasNoneALittle) {
  const Piece block = added("barricades", {20, 20}, {6, 6});
  const Piece free = made("barricades", {8, 8}, {2, 2});
  EXPECT_EQ(value_or_fail(place(board, rules, nearest_room(free))).piece, free);

  // The nearest room is 3 + 1 + 0.15 from the block's centre.
  const Piece shifted = value_or_fail(place(board, rules, nearest_room(made("barricades", {22, 20}, {2, 2})))).piece;
  EXPECT_GE(gap_between(*shifted.outline, *block.outline), kClearance);
  EXPECT_LT(distance(shifted.centre, {22, 20}), 2.15 + 0.6);
}

TEST_F(Placer, TakesTheFirstRungThatHasRoomAndNeverScalesABuilding) {
  const Box slot{10, 10, 13.5, 17};
  PlaceRequest request = nearest_room(made("barricades", slot.centre(), {6, 4}), slot);
  EXPECT_FALSE(place(board, rules, request));
  EXPECT_TRUE(placed_or_crowded(board, rules, request).crowded);

  request.ladder = at_scales({{.spacing = Spacing::Clear, .overhang = 0, .turn_step = 90}}, std::array{1.0, 0.8, 0.5});
  const Placement found = value_or_fail(place(board, rules, request));
  EXPECT_EQ(found.scale, 0.8);
  EXPECT_EQ(found.piece.turn, 90);
  EXPECT_TRUE(slot.grown(0.01).holds(bounds(*found.piece.outline)));

  request.piece = made("house", slot.centre());
  EXPECT_FALSE(place(board, rules, request));
}

TEST_F(Placer, MovesOnlyTheNeighboursThatItPressesAndOnlyIfTheyFindRoom) {
  const Piece pressed = added("barricades", {20, 20}, {6, 6});
  const Piece far = added("barricades", {40, 10}, {2, 2});
  PlaceRequest request = nearest_room(made("house", {20, 20}), Box{17, 17, 23, 23});
  request.ladder.front().moves_neighbours = true;
  request.movable = {pressed.id, far.id};
  request.make_way = [](Board& /*trial*/, Id /*neighbour*/, const std::vector<Id>& /*waiting*/) { return false; };
  EXPECT_FALSE(place(board, rules, request));

  request.make_way = [this](Board& trial, Id neighbour, const std::vector<Id>& /*waiting*/) {
    put(trial, value_or_fail(place(trial, rules, nearest_room(*trial.find(neighbour)))));
    return true;
  };
  const Placement found = value_or_fail(place(board, rules, request));
  EXPECT_EQ(found.piece.centre, (Point{20, 20}));
  ASSERT_EQ(found.moved.size(), 1U);
  EXPECT_EQ(found.moved[0].id, pressed.id);
  EXPECT_GE(gap_between(*found.moved[0].outline, *found.piece.outline), kClearance);
}

TEST_F(Placer, KeepsARuleThatAlsoGivesItsWordsAndItsLegalGround) {
  const Piece house = added("house", {12, 18});
  Where where({Nearness(Nearness::To::Kind, 6, 2)});
  where.near_to.front().kind = house.kind;
  where.from_long_edges = 14;
  EXPECT_EQ(where_text(where, rules, board.unit),
            "over 2″ and at most 6″ from a structure and 14″ or more from the long edges");
  const auto is_legal = [&house](const Piece& piece) {
    const Inches gap = gap_between(*piece.outline, *house.outline);
    return gap > 2 && gap <= 6 && bounds(*piece.outline).top >= 14 && bounds(*piece.outline).bottom <= 22;
  };
  const Piece wall = made("barricades", {40, 5}, {3, 1});
  PlaceRequest request(wall);
  request.where = where;
  request.appeal.habit = 1;
  for (request.piece.look_seed = 0; request.piece.look_seed < 20; ++request.piece.look_seed)
    EXPECT_TRUE(is_legal(value_or_fail(place(board, rules, request)).piece));

  const SpotTest ground = legal_ground(board, wall, where);
  int legal = 0;
  for (int step = 0; step < 900; ++step) {
    const std::div_t cell = std::div(step, 30);
    const Point centre{2.03 + (0.8 * cell.rem), 6.03 + (0.8 * cell.quot)};
    EXPECT_EQ(ground(centre), is_legal(with_pose(wall, centre, 0))) << step;
    legal += ground(centre) ? 1 : 0;
  }
  EXPECT_GT(legal, 50);
}

TEST(ClearLanes, AreThoseThatNoOutlineBlocks) {
  std::size_t seen = 0;
  for (Seed seed = 0; seed < 6; ++seed) {
    const Board board = dealt(seed, {{"coast", seed % 2 == 0 ? "none" : "harbour"}}).board;
    const std::vector<Obstacle> obstacles =
        mapped(screens_of(board), [](const Screen& screen) { return Obstacle(screen); });
    Board empty;
    empty.land = board.land;
    std::vector<Lane> expected = clear_lanes(empty, 10'000);
    ASSERT_EQ(expected.size(), 2U * 48 * 48);
    std::erase_if(expected, [&](const Lane& lane) {
      return std::ranges::any_of(obstacles, [&](const Obstacle& each) {
        return each.blocks(eye_at(board, lane.from), eye_at(board, lane.to));
      });
    });
    const auto same = [](const Lane& one, const Lane& other) { return one.from == other.from && one.to == other.to; };
    EXPECT_TRUE(std::ranges::equal(clear_lanes(board, 10'000), expected, same)) << seed;
    seen += expected.size();
  }
  EXPECT_GT(seen, 1000U);
}

}  // namespace
}  // namespace terrain::test
