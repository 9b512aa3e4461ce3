#include <gmock/gmock.h>

#include "core/analysis/balance/scores.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

/// Four standard errors, and half of the last published digit.
void expect_share(double count, double boards, double exact) {
  EXPECT_NEAR(count / boards, exact, (4 * std::sqrt(exact * (1 - exact) / boards)) + 0.00005);
}

bool has_three_three_and_four(const Plan& plan, Half half) {
  std::map<std::string, int> cards;
  int empty = 0;
  for (const Square square : plan.board.grid.squares()) {
    if (!counts_for(half, square, plan.board.grid)) continue;
    ++cards[plan.answer(StepKey("card/" + square.name()))->result];
    empty += plan.board.is_empty(square) ? 1 : 0;
  }
  return cards["man-made"] == 3 && cards["natural"] == 3 && empty == 4;
}

TEST(Figures, MatchTheExactOnesOverAHundredThousandSeeds) {
  const Seed boards = seeds(100'000);
  std::map<int, double> within;
  double top = 0;
  double bottom = 0;
  for (Seed seed = 0; seed < boards; ++seed) {
    const Plan plan = dealt(seed, no_routes());
    ASSERT_TRUE(has_three_three_and_four(plan, Half::Top) && has_three_three_and_four(plan, Half::Bottom)) << seed;
    const Scores scores = score(plan.board);
    top += scores.top;
    bottom += scores.bottom;
    for (const int gap : {0, 2, 3}) within[gap] += larger_gap(scores) <= gap ? 1 : 0;
  }
  // A half's score has a standard deviation just under 3.
  EXPECT_NEAR(top / boards, 10.4, 4 * 3 / std::sqrt(boards));
  EXPECT_NEAR(bottom / boards, 10.4, 4 * 3 / std::sqrt(boards));
  expect_share(within[2], boards, 0.1471);
  expect_share(within[3], boards, 0.2661);
  expect_share(within[0], boards, 0.0064);
}

TEST(Figures, HaveRoadsOnFourBoardsInTenAndRiversOnThree) {
  const Seed boards = seeds(5000);
  double roads = 0;
  double rivers = 0;
  double both = 0;
  for (Seed seed = 0; seed < boards; ++seed) {
    const Board board = dealt(seed).board;
    roads += board.routes_of("road").empty() ? 0 : 1;
    rivers += board.routes_of("river").empty() ? 0 : 1;
    both += board.routes_of("road").empty() || board.routes_of("river").empty() ? 0 : 1;
  }
  expect_share(roads, boards, 0.4);
  expect_share(rivers, boards, 0.3);
  expect_share(both, boards, 0.1);
}

}  // namespace
}  // namespace terrain::test
