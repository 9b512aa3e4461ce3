#include "core/batch/board_search.h"

#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "tests/support/boards.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

std::string refusal_of(const std::vector<std::string>& tests, const BoardSettings& settings = {}) {
  return error_message_of<ChoiceError>([&] { BoardSearch(settings, filter_from(tests, settings), 0).next(); });
}

TEST(Search, RefusesMoreStructuresThanThereAreCardsToGiveThem) {
  EXPECT_THAT(refusal_of({"structures>=7"}), HasSubstr("at most 6"));
  EXPECT_EQ(refusal_of({"structures>=6"}), "");
}

TEST(Search, GivesUpEarlyOnAPieceThatNeverComesUp) {
  EXPECT_THAT(refusal_of({"has=dock"}), HasSubstr("None of 800 seeds"));
}

TEST(Search, RefusesTestsThatContradictEachOther) {
  EXPECT_THAT(refusal_of({"has=church", "structures<=0"}), HasSubstr("at most 0"));
  EXPECT_THAT(refusal_of({"has=church", "has=hut", "structures<=1"}), HasSubstr("2 or more structures"));
  EXPECT_THAT(refusal_of({"road=none", "road=crossroads"}), HasSubstr("cannot be both none and crossroads"));
  EXPECT_THAT(refusal_of({"river=none", "has=fast-water"}), HasSubstr("needs a river"));
}

TEST(Search, LetsOnePieceOrOneRoadPassTwoTests) {
  EXPECT_EQ(refusal_of({"has=structure", "has=hut", "structures<=1"}), "");
  EXPECT_EQ(filter_from({"road=crossroads", "road=any"}, {}).shapes.at("road"), "crossroads");
}

TEST(Search, GivesUpEarlyOnTwoCommonPiecesThatNeverMeet) {
  BoardSettings settings;
  settings.rule_set = rule_set_named("attackers-choice");
  EXPECT_EQ(refusal_of({"has=trees"}, settings), "");
  EXPECT_EQ(refusal_of({"has=clearing"}, settings), "");
  EXPECT_THAT(refusal_of({"has=trees", "has=clearing"}, settings), HasSubstr("None of 800 seeds"));
}

TEST(Search, FindsTheFirstRareBoardHoweverManySeedsMiss) {
  // Each test holds on some boards, and all of them together on about one in two thousand.
  const BoardFilter wanted = filter_from({"road=crossroads", "river=north-south", "has=church", "structures>=3"}, {});
  BoardSearch search({}, wanted, 0);
  int longest_run = 0;
  for (Seed from = 0; longest_run <= BoardSearch::kSample;) {
    const Seed found = search.next().dice_seed();
    ASSERT_TRUE(matches(dealt(found), wanted));
    longest_run = static_cast<int>(found - from);
    for (; from < found; ++from) ASSERT_FALSE(matches(dealt(from), wanted)) << from;
    ++from;
  }
}

}  // namespace
}  // namespace terrain::test
