#include <gmock/gmock.h>
#include "app/export/file_io.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/stepping/stepping.h"
#include "tests/support/boards.h"
#include "tests/support/stored_files.h"

namespace terrain::test {
namespace {

/// The files in fixtures/format-1 are as a release wrote them. They are never made again: if one of these tests fails,
/// the program is wrong.
class FormatOne : public testing::TestWithParam<std::string> {
 protected:
  [[nodiscard]] static std::string name_of(const std::string& stage) { return "format-1/" + GetParam() + "-" + stage; }
  [[nodiscard]] static Plan opened(const std::string& name) {
    return open_input(TERRAIN_FIXTURES "/" + QString::fromStdString(name), {}).document.plan();
  }
};

TEST_P(FormatOne, APlanAndItsPictureOpenWhole) {
  for (const std::string stage : {"finished", "half"}) {
    const Plan plan = opened(name_of(stage) + ".terrain");
    EXPECT_EQ(plan.info().id, GetParam());
    EXPECT_EQ(next_prompt(plan).has_value(), stage == "half");
    EXPECT_THAT(lost_in_saving(fixture(name_of(stage) + ".terrain"), write_plan(plan)), testing::IsEmpty());
    EXPECT_TRUE(opened(name_of(stage) + ".png") == plan);
  }
}

TEST_P(FormatOne, AHalfFinishedPlanGoesOnWithTheSameCardsAndDice) {
  const Plan whole = opened(name_of("finished") + ".terrain");
  const auto cards_and_dice = [&whole](const Plan& plan) {
    std::vector<std::tuple<std::string, int, std::string>> all;
    for (const auto& [key, answer] : plan.answers) {
      // A roadside is rolled for where the pieces beside the road leave room, and those may now lie differently.
      if ((answer.roll != 0 || answer.card) && (key.topic() != "roadside" || whole.is_answered(key)))
        all.emplace_back(key.text(), answer.roll, answer.card.value_or(Card{}).code());
    }
    return all;
  };
  const Plan continued = finish_from_seed(opened(name_of("half") + ".terrain"));
  EXPECT_THAT(cards_and_dice(whole), testing::IsSupersetOf(cards_and_dice(continued)));
  EXPECT_EQ(continued.facts, whole.facts);
  EXPECT_FALSE(continued.board.pieces.empty());
}

INSTANTIATE_TEST_SUITE_P(EveryRuleSet, FormatOne,
                         testing::Values("blood-and-plunder", "attackers-choice", "bolt-action", "terrain-cards",
                                         "age-of-sail"));

TEST(FormatOneExtras, EveryOptionalMemberOpensWhole) {
  for (const char* name : {"format-1/plain.terrain", "format-1/edited.terrain"})
    EXPECT_THAT(lost_in_saving(fixture(name), write_plan(read_plan(fixture(name), name))), testing::IsEmpty());
}

}  // namespace
}  // namespace terrain::test
