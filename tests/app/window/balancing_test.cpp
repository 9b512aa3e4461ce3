#include <QApplication>

#include "app/window/board/scene.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Balancing : public Player {
 protected:
  void SetUp() override {
    Player::SetUp();
    paste(kPublishedExample);
  }
};

TEST_F(Balancing, ThePublishedFixIsPreviewedAndAccepted) {
  EXPECT_EQ(reading("balance-heading"), "The top half is 5 behind");
  EXPECT_EQ(score_of("top"), "7 ✕ uneven → 10 ✓");
  EXPECT_EQ(score_of("left"), "10 ✓ even");
  EXPECT_TRUE(plan().board.is_empty(at("C2")));
  click("Accept");
  EXPECT_EQ(plan().board.value_of(at("C2")), 3);
  EXPECT_EQ(score_of("top"), "10 ✓ even");
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
  EXPECT_THAT(words_on_show(), AllOf(HasSubstr("Print"), HasSubstr("Export"), Not(HasSubstr("Accept"))));
}

TEST_F(Balancing, SpaceNeverAccepts) {
  const Plan before = plan();
  button("Accept").setFocus();
  press("Space", 3);
  EXPECT_EQ(plan(), before);
  press("Ctrl+Return");
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
}

TEST_F(Balancing, TheKeyThatAcceptsDoesNothingOnAnEvenBoard) {
  press("Ctrl+Return");
  board().setFocus();
  press("Right");
  press("Ctrl+Return");
  EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
  press("Return");
  EXPECT_NE(QApplication::activePopupWidget(), nullptr);
  press("Esc");
}

TEST(Previews, NeverPutOneLabelOnAnother) {
  for (Seed seed = 0; seed < 40; ++seed) {
    const Snapshot value_or_fail(played_out("blood-and-plunder", seed, {{"river", "confluence"}}));
    for (const Suggestion& suggestion : suggestions_for(value_or_fail.plan, 3)) {
      const Preview preview(value_or_fail.plan, suggestion);
      const Scene scene = scene_of(value_or_fail, preview);
      for (std::size_t i = 0; i < scene.labels.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
          ASSERT_FALSE(scene.labels[i].thing->box.touches(scene.labels[j].thing->box)) << seed;
      }
    }
  }
}

TEST_F(Balancing, AnOverrideShowsItsScoresBeforeItIsApplied) {
  const Plan before = plan();
  click("Override");
  click(named("override-piece"));
  click(named("Tall grass"));
  EXPECT_THAT(reading("override-result"), HasSubstr("Top 9, bottom 12, left 10, right 11"));
  click_at(middle_of("A1"));
  EXPECT_THAT(reading("override-result"), HasSubstr("Top 9, bottom 12, left 12, right 11"));
  click(named("override-square"));
  choose("E2");
  EXPECT_THAT(reading("override-result"), HasSubstr("Top 9, bottom 12, left 10, right 13"));
  EXPECT_EQ(plan(), before);
  click("Apply");
  EXPECT_EQ(piece_at("E2").name, "Tall grass");
  EXPECT_TRUE(plan().board.is_empty(at("C2")));
}

TEST_F(Balancing, APartOfASuggestionCanBeDropped) {
  paste("- - - - -\n- - - - -\n- - S - -\n- - S - -");
  press("O");
  EXPECT_THAT(reading("override-result"), HasSubstr("Top 6, bottom 6"));
  click("Drop");
  EXPECT_THAT(reading("override-result"), HasSubstr("Top 3, bottom 6"));
  click("Apply");
  EXPECT_EQ(plan().board.pieces.size(), 3U);
}

TEST_F(Balancing, MoreIdeasShowsOthers) {
  const QString first = named("card").accessibleName();
  click("More ideas");
  EXPECT_NE(named("card").accessibleName(), first);
  EXPECT_THAT(words_on_show(), HasSubstr("Suggestions 4 to 6"));
}

TEST_F(Balancing, KeepAsItIsHoldsUntilTheBoardChanges) {
  click("Keep as it is");
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
  EXPECT_EQ(score_of("top"), "7 ✕ uneven");
  click_corner_of("B2");
  click(named("Nothing"));
  EXPECT_EQ(reading("balance-heading"), "The top half is 8 behind, and the left 4");
}

TEST_F(Balancing, AWiderAimLeavesTheVerdictsAlone) {
  choose_from_menus({"Generate", "Suggest when", "5"});
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
  EXPECT_EQ(score_of("top"), "7 ✕ uneven");
}

}  // namespace
}  // namespace terrain::test
