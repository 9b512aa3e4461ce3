#include "core/analysis/balance/scores.h"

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

TEST(Verdicts, AreEvenToTwoOnTheLimitAtThreeAndUnevenFromFour) {
  EXPECT_EQ(name_of(verdict_on(0)), "even");
  EXPECT_EQ(name_of(verdict_on(2)), "even");
  EXPECT_EQ(name_of(verdict_on(3)), "on the limit");
  EXPECT_EQ(name_of(verdict_on(4)), "uneven");
}

TEST(Headline, NamesEachHalfThatIsBehindByMoreThanTheAim) {
  EXPECT_EQ(headline({7, 12, 10, 11}, 2), "The top half is 5 behind");
  EXPECT_EQ(headline({12, 7, 11, 7}, 2), "The bottom half is 5 behind, and the right 4");
  EXPECT_EQ(headline({7, 12, 10, 11}, 5), "Both gaps are within 5");
  EXPECT_EQ(headline({10, 12, 10, 11}, 2), "The halves are even");
}

}  // namespace
}  // namespace terrain::test
