#include <gmock/gmock.h>

#include "core/placement/side_walks.h"
#include "core/play/actions.h"
#include "tests/support/boards.h"
#include "tests/support/slow_walks.h"

namespace terrain::test {
namespace {

Board with_block(Going going, const Box& box) {
  Board board;
  board.land = {48, 36};
  Piece& piece = board.pieces.emplace_back();
  piece.traits.going = going;
  piece.outline = Shared(box.corners());
  return board;
}

Inches walk_from_top(const Board& board, Point place) { return SideWalks(board).walks[0].to(place); }

TEST(Walks, GoStraightOverOpenGroundFromTheEdgeOfTheZone) {
  const Board board = with_block(Going::Open, {20, 12, 28, 16});
  EXPECT_NEAR(walk_from_top(board, {24.5, 20.5}), 11.5, 0.01);
  EXPECT_EQ(walk_from_top(board, {3, 4}), 0);
}

TEST(Walks, CountRoughGroundTwiceAndGoRoundWhatStopsThem) {
  EXPECT_NEAR(walk_from_top(with_block(Going::Rough, {0, 12, 48, 16}), {24.5, 20.5}), 11.5 + 4, 0.1);
  // Down past the corner, half an inch clear of it, and then back to the middle.
  EXPECT_NEAR(walk_from_top(with_block(Going::Impassable, {14, 12, 34, 16}), {24, 20.5}), 7.5 + std::hypot(10.5, 4),
              0.6);
  EXPECT_EQ(walk_from_top(with_block(Going::Impassable, {0, 12, 48, 13}), {24, 20}), kNoWay);
}

TEST(Walks, CrossARiverOnlyAtACrossing) {
  Board board = dealt(1, {{"river", "east-west"}, {"road", "none"}}).board;
  board.pieces.clear();
  board.crossings.clear();
  EXPECT_EQ(walk_from_top(board, {24, 34}), kNoWay);
  EXPECT_THAT(cut_off_land(GoingMap(board), board.land.box()), testing::SizeIs(testing::Gt(500U)));
  const Point ford = value_or_fail(board.nearest_route_point({4, 18}, kRiver));
  board.crossings.emplace_back().centre = ford;
  EXPECT_NEAR(walk_from_top(board, {44, 34}), ford.y + 2 - 9 + distance(ford + Point{0, 2}, {44, 34}), 1.5);
  EXPECT_THAT(cut_off_land(GoingMap(board), board.land.box()), testing::IsEmpty());
}

/// A mesh of 1″ cannot tell a gap that a base just fits from one that it just does not. So each walk must lie between
/// those of a point and of a base of 1.8″, and the usual walk must be that of a 1″ base.
TEST(Walks, AgreeWithThePlainMethod) {
  std::vector<Inches> errors;
  for (Seed seed = 0; seed < seeds(6); ++seed) {
    const Board board = (seed % 3 == 2 ? played_out("skirmish", seed) : dealt(seed, {{"river", "any"}})).board;
    const SideWalks both(board);
    const std::size_t side = seed % 2;
    const std::vector<Polygon>& zones = both.starts.at(side).zones;
    const SlowWalks least(board, zones, 0);
    const SlowWalks usual(board, zones, 0.5);
    const SlowWalks most(board, zones, 0.9);
    both.map.for_each_cell(board.land.box(), [&](std::size_t cell, Point centre) {
      const Inches walk = both.walks.at(side).to_cell(cell);
      EXPECT_GE(walk, (0.97 * least.to(centre)) - 1.25) << seed << ": " << centre.x << ", " << centre.y;
      EXPECT_LE(walk, (1.03 * most.to(centre)) + 1.25) << seed << ": " << centre.x << ", " << centre.y;
      if (walk > 0 && usual.to(centre) < kNoWay) errors.push_back(std::abs(walk - usual.to(centre)));
    });
  }
  ASSERT_GT(errors.size(), 300U);
  std::ranges::sort(errors);
  EXPECT_LT(errors[errors.size() / 2], 0.6);
}

}  // namespace
}  // namespace terrain::test
