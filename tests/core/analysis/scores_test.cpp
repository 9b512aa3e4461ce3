#include "core/analysis/balance/standing.h"

#include <gmock/gmock.h>

#include "tests/support/boards.h"

namespace terrain::test {
namespace {

TEST(Scores, MatchThePublishedExample) { EXPECT_EQ(score(typed(kPublishedExample).board), (Scores{7, 12, 10, 11})); }

TEST(Scores, LeaveTheCentreColumnOutOfLeftAndRight) {
  EXPECT_EQ(score(typed("- - S - -\n- - S - -\n- - C - -\n- - - - -").board), (Scores{6, 2, 0, 0}));
}

TEST(Scores, AddAHillToWhatStandsOnIt) {
  EXPECT_EQ(score(typed("E+C - - - -\n- - - - -\n- - - - -\n- - - - E+Imp").board), (Scores{3, -1, 3, -1}));
}

Standing by_points(Scores scores, int max_gap) { return {{{Counted::Points, scores, {max_gap, max_gap}}}}; }

TEST(Verdicts, AreEvenWithinTheAimAndUnevenOverIt) {
  EXPECT_EQ(verdict_text(by_points({9, 7, 8, 8}, 2), Half::Top), "even, gap 2");
  EXPECT_EQ(verdict_text(by_points({7, 10, 8, 8}, 2), Half::Top), "uneven, gap 3");
  EXPECT_EQ(verdict_text(by_points({7, 10, 8, 8}, 2), Half::Left), "even, gap 0");
  EXPECT_EQ(verdict_text(by_points({7, 12, 8, 8}, 5), Half::Top), "even, gap 5");
  EXPECT_EQ(by_points({7, 12, 11, 8}, 2).distance_from_even(), 4);
}

TEST(Headline, NamesEachHalfThatIsBehindByMoreThanTheAim) {
  EXPECT_EQ(headline(by_points({7, 12, 10, 11}, 2)), "The top half is 5 behind");
  EXPECT_EQ(headline(by_points({12, 7, 11, 7}, 2)), "The bottom half is 5 behind, and the right 4");
  EXPECT_EQ(headline(by_points({7, 12, 10, 11}, 5)), "The halves are even");
  EXPECT_EQ(headline(by_points({10, 12, 10, 11}, 2)), "The halves are even");
}

}  // namespace
}  // namespace terrain::test
