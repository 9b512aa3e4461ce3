#include "core/board/coverage.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/placement/pieces/dressing.h"
#include "core/rule_sets/registry.h"
#include "tests/support/boards.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

/// Counts the points of a fine lattice in the region that lie under a piece other than scatter.
double coverage_by_lattice(const Board& board, const Polygon& region) {
  constexpr int kPoints = 22500;
  const Box box = bounds(region);
  int in_region = 0;
  int covered = 0;
  for (int step = 0; step < kPoints; ++step) {
    // A Fibonacci lattice has no rows for a thin wall to lie along or between.
    const Point share{(step + 0.5) / kPoints, std::fmod(step * std::numbers::phi, 1)};
    const Point point = box.corner() + Point{box.width() * share.x, box.height() * share.y};
    if (!inside(region, point)) continue;
    ++in_region;
    const auto covers = [point](const Piece& piece) { return piece.kind != kScatter && inside(*piece.outline, point); };
    covered += std::ranges::any_of(board.pieces, covers) ? 1 : 0;
  }
  return static_cast<double>(covered) / in_region;
}

TEST(Coverage, AgreesWithCountingPointsForEveryRuleSetAndAnyRegion) {
  const Polygon arrowhead{{2, 2}, {40, 15}, {5, 33}, {14, 16}};
  const Box quarter{0, 0, 24, 18};
  const auto is_on_the_ground = [](const Piece& piece) { return piece.kind != kScatter && !piece.hill(); };
  for (const Shared<RuleSet>& rule_set : rule_sets()) {
    SCOPED_TRACE(rule_set->info.id);
    const Board board = played_out(rule_set->info.id, 3).board;
    EXPECT_NEAR(coverage(board), coverage_by_lattice(board, board.land.box().corners()), 0.004);
    EXPECT_NEAR(coverage(board, quarter), coverage_by_lattice(board, quarter.corners()), 0.004);
    EXPECT_NEAR(coverage(board, arrowhead, is_on_the_ground), coverage_by_lattice(board, arrowhead), 0.004);
  }
}

TEST(Coverage, CountsGroundUnderTwoPiecesOnceInAnyRegion) {
  const Board board = played_out("blood-and-plunder", 1).board;
  Board doubled = board;
  for (Piece copy : board.pieces) {
    copy.crowded = true;
    doubled.pieces.push_back(copy);
  }
  const Polygon table = board.land.box().corners();
  const auto is_on_the_ground = [](const Piece& piece) { return piece.kind != kScatter && !piece.hill(); };
  EXPECT_NEAR(coverage(doubled), coverage_by_lattice(board, table), 0.004);
  EXPECT_NEAR(coverage(doubled, table, is_on_the_ground), coverage_by_lattice(board, table), 0.004);
}

TEST(Coverage, IsTheSameOnceTheTableIsDressed) {
  const Plan plan = played_out("blood-and-plunder", 1);
  Board dressed = plan.board;
  dress(dressed, plan.rules(), Chance(1, kDressing));
  ASSERT_GT(dressed.pieces.size(), plan.board.pieces.size());
  EXPECT_DOUBLE_EQ(coverage(dressed), coverage(plan.board));
}

}  // namespace
}  // namespace terrain::test
