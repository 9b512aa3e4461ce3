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
  EXPECT_EQ(score_of("top"), "7 → 10");
  EXPECT_EQ(score_of("left"), "10");
  EXPECT_THAT(words_on_show(), HasSubstr(" at C2.\nThis evens the halves."));
  EXPECT_TRUE(plan().board.is_empty(at("C2")));
  click("Accept");
  EXPECT_EQ(plan().board.value_of(at("C2")), 3);
  keep_sides();
  EXPECT_EQ(score_of("top"), "10");
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
  EXPECT_THAT(words_on_show(), AllOf(HasSubstr("Print"), HasSubstr("Export"), HasSubstr("Set-up walk"),
                                     Not(HasSubstr("This evens")), Not(HasSubstr("More ideas"))));
}

TEST_F(Balancing, TheRollForSidesFollowsInPlaceOfTheLastRoll) {
  for (const char* key : {"Ctrl+Return", "K"}) {
    window().session().begin(started("bolt-action", 5));
    press("F");
    const std::string last_roll = title_of(*plan().log.back(), plan().board.grid);
    press(key);
    accept_until_ready();
    EXPECT_NE(reading("step-title"), last_roll);
    EXPECT_EQ(reading("step-title"), title_of(value_or_fail(window().session().status().next), plan().board.grid));
    EXPECT_EQ(reading("lookup"), "") << "No row of the table is lit";
  }
}

TEST_F(Balancing, SpaceNeverAccepts) {
  const Plan before = plan();
  button("Accept").setFocus();
  press("Space", 3);
  EXPECT_EQ(plan(), before);
  press("Ctrl+Return");
  keep_sides();
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
}

TEST_F(Balancing, TheKeyThatAcceptsDoesNothingOnAnEvenBoard) {
  press("Ctrl+Return");
  keep_sides();
  board().setFocus();
  press("Right");
  press("Ctrl+Return");
  EXPECT_TRUE(board().hasFocus());
  press("Return");
  EXPECT_TRUE(named("palette").isAncestorOf(QApplication::focusWidget()));
}

TEST(Previews, NeverPutOneLabelOnAnother) {
  for (Seed seed = 0; seed < 40; ++seed) {
    const Snapshot present(played_out("blood-and-plunder", seed, {{"river", "confluence"}}));
    for (const Suggestion& suggestion : suggestions_for(present.plan, 3)) {
      const Preview preview(present.plan, {AcceptSuggestion{suggestion}});
      const Scene scene = scene_of(present, preview);
      for (std::size_t i = 0; i < scene.labels.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
          ASSERT_FALSE(scene.labels[i].thing->box.touches(scene.labels[j].thing->box)) << seed;
      }
    }
  }
}

TEST_F(Balancing, AnOverrideIsEditedOnTheBoardAndAppliedAsOneChange) {
  const Plan before = plan();
  click("Override");
  EXPECT_EQ(QApplication::focusWidget(), &named(to_qt(piece_at("C2").name)));
  click(tile("Tall grass"));
  EXPECT_EQ(score_of("top"), "9");
  click_at(middle_of("A1"));
  EXPECT_EQ(score_of("left"), "12");
  drag(piece_at("A1").centre, middle_of("E2"));
  EXPECT_EQ(score_of("right"), "13");
  EXPECT_EQ(reading("verdict"), "The top half is 3 behind, and the left 3.");
  click("Apply");
  EXPECT_EQ(piece_at("E2").name, "Tall grass");
  EXPECT_TRUE(plan().board.is_empty(at("C2")));
  press("Ctrl+Z");
  EXPECT_EQ(plan(), before);
}

TEST_F(Balancing, AnOverrideIsDroppedWholeOrInPart) {
  paste("- - - - -\n- - - - -\n- - S - -\n- - S - -");
  const Plan before = plan();
  press("O Del");
  EXPECT_EQ(score_of("top"), "3");
  press("Esc");
  EXPECT_EQ(plan(), before);
  press("O Del Ctrl+Return");
  EXPECT_EQ(plan().board.pieces.size(), 3U);
  EXPECT_EQ(score_of("top"), "3 → 6");
}

TEST_F(Balancing, AFindingLightsItsPlaceAndIsFixedOrIgnored) {
  paste("- - - C C\n- - - C C\nC C C C C\nC C C C C");
  press("K");
  wait_for_check();
  ASSERT_THAT(words_on_show(), HasSubstr("The top left quarter is"));
  const Plan bare = plan();
  point_at(named("card"));
  EXPECT_EQ(plan(), bare);
  click("Ignore");
  wait_for_check();
  EXPECT_THAT(words_on_show(), Not(HasSubstr("The top left quarter is")));
  click("Show what is ignored");
  wait_for_check();
  click("Accept");
  EXPECT_FALSE(finding_of(Check::BareQuarter, plan()));
}

TEST(Previews, OfAFindingLightItsPlaceAndTagItsFix) {
  const Snapshot present(typed(kPublishedExample));
  const Polygon place{{0, 0}, {24, 0}, {24, 18}};
  const Preview preview(present.plan, {AddPiece{{"cover", "fences"}, {4, 4}}, ExchangeSquares{at("A4"), at("B4")}},
                        {place});
  const Scene scene = scene_of(present, preview);
  EXPECT_THAT(scene.lit, testing::ElementsAre(place));
  QStringList tags;
  for (const Scene::Proposal& proposal : scene.proposals) tags << to_qt(proposal.square.name()) + " " + proposal.tag;
  EXPECT_EQ(tags, (QStringList{"A1 Add", "A4 From here", "B4 To here"}));
}

TEST(Previews, OfASwapOutlineBothPieces) {
  const Snapshot present(played_out("skirmish", 3));
  const SwapPieces swap{present.plan.board.pieces.at(1).id, present.plan.board.pieces.back().id};
  const Preview preview(present.plan, {AcceptSuggestion{{{swap}}}});
  std::vector<Id> outlined;
  for (const Piece* ghost : scene_of(present, preview).ghosts) outlined.push_back(ghost->id);
  EXPECT_THAT(outlined, testing::UnorderedElementsAre(swap.one, swap.other));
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
  EXPECT_EQ(score_of("top"), "7");
  click_at(piece_at("B2").centre);
  click("Remove");
  click("Done");
  EXPECT_EQ(reading("balance-heading"), "The top half is 8 behind, and the left 4");
}

TEST_F(Balancing, AWiderAimNeedsNoSuggestion) {
  choose_from_menus({"Generate", "Suggestions", "Suggest when", "5"});
  keep_sides();
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
  EXPECT_EQ(score_of("top"), "7");
}

}  // namespace
}  // namespace terrain::test
