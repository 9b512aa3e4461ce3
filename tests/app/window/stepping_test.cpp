#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTextEdit>

#include "core/play/stepping/stepping.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Stepping = Player;

// Seed 36 rolls 10, 2 and 9 for its routes, and its first cards are 2♠ and 8♦, with a 6 for B1.
constexpr Seed kBothRoutes = 36;

TEST_F(Stepping, OpensReadyForTheFirstRollWithNoDialog) {
  EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
  EXPECT_THAT(reading("next"), StartsWith("Roll for a road or river"));
  EXPECT_THAT(reading("explanation"), HasSubstr("Any piece of the kind shown will do"));
  EXPECT_THAT(words_on_show(), HasSubstr("9.6 × 9″"));
}

TEST_F(Stepping, OnePressIsOneCardOrRollAndThePanelKeepsTheLastResult) {
  type_seed(kBothRoutes);
  press("Space");
  EXPECT_EQ(reading("lookup"), "10: A road and a river");
  EXPECT_THAT(reading("next"), StartsWith("Roll for the road’s shape"));
  press("Space", 5);
  EXPECT_EQ(reading("lookup"), "Red number: Natural terrain");
  EXPECT_EQ(score_of("top"), "0");
  click(named("next"));
  EXPECT_EQ(plan().log.size(), 7U);
  EXPECT_EQ(reading("lookup"), "4–6: Rough, cover");
  EXPECT_EQ(score_of("top"), "1");
  EXPECT_EQ(score_of("left"), "1");
  EXPECT_EQ(score_of("right"), "0");
  EXPECT_THAT(reading("next"), StartsWith("Turn the card on C1"));
}

TEST_F(Stepping, TheLogShowsTheNewestLineFirstThroughStepsBackAndNewBoards) {
  const auto shown = [this] { return window().findChild<QTextEdit*>("log")->toPlainText().toStdString(); };
  const auto in_the_plan = [this] {
    QStringList lines;
    for (const LogLine& line : log_lines(plan()))
      lines.prepend(QString::fromStdString(line.place + (line.place.empty() ? "" : "\t") + line.text));
    return lines.join('\n').toStdString();
  };
  type_seed(kBothRoutes);
  press("Space", 7);
  EXPECT_THAT(shown(), StartsWith("B1\t8♦ natural · rolled 6: light jungle\nA1\t2♠ open ground\n"));
  for (const char* key :
       {"Backspace", "Backspace", "Space", "R", "F", "Ctrl+Return", "Ctrl+Z", "Ctrl+Z", "N", "Space"}) {
    press(key);
    ASSERT_EQ(shown(), in_the_plan()) << key;
  }
  press("F");
  window().hide();
  window().show();
  ASSERT_TRUE(QTest::qWaitForWindowExposed(&window()));
  const QTextEdit* log = window().findChild<QTextEdit*>("log");
  EXPECT_GT(log->verticalScrollBar()->maximum(), 0);
  EXPECT_EQ(log->verticalScrollBar()->value(), 0);
  EXPECT_TRUE(log->textCursor().atStart());
}

TEST_F(Stepping, SpaceIsTheNextStepWhicheverButtonWasLastUsed) {
  type_seed(kBothRoutes);
  press("Space", 2);
  click("Back");
  press("Space");
  button("Back").setFocus();
  press("Space");
  click(named("seed"));
  press("Space");
  EXPECT_EQ(plan().log.size(), 4U);
}

TEST_F(Stepping, BackAndSpaceGiveTheSameRollAgain) {
  type_seed(kBothRoutes);
  press("Space", 7);
  const Plan rolled = plan();
  press("Backspace");
  EXPECT_TRUE(plan().board.pieces.empty());
  press("Space");
  EXPECT_EQ(plan(), rolled);
}

TEST_F(Stepping, RerollChangesOnlyTheLastRoll) {
  type_seed(kBothRoutes);
  press("Space", 7);
  press("R");
  EXPECT_EQ(plan().rerolls_of(StepKey("natural/B1")), 1);
  EXPECT_EQ(plan().log.size(), 7U);
  press("F");
  EXPECT_THAT(codes(plan()), testing::EndsWith("- C C C - C - HC - C - - HC E+R/C HC HC - S"));
}

TEST_F(Stepping, AClickTurnsAnyFaceDownCard) {
  type_seed(kBothRoutes);
  press("Space", 4);
  click_at(middle_of("E2"));
  EXPECT_TRUE(plan().is_answered(StepKey("card/E2")));
  EXPECT_FALSE(plan().is_answered(StepKey("card/A1")));
  EXPECT_THAT(reading("next"), StartsWith("Roll for E2’s terrain"));
}

TEST_F(Stepping, VerdictsWaitForTheLastCardAndSpaceStopsAtTheSuggestions) {
  type_seed(kBothRoutes);
  press("Space", 25);
  EXPECT_THAT(words_on_show(), Not(HasSubstr("behind")));
  press("Space", 40);
  EXPECT_EQ(plan(), dealt(kBothRoutes));
  EXPECT_EQ(reading("balance-heading"), "The top half is 4 behind, and the left 3");
}

TEST_F(Stepping, AutoplayGoesOnByItselfAndStopsAtTheSuggestions) {
  type_seed(kBothRoutes);
  press("Space", 38);
  ASSERT_TRUE(next_prompt(plan()).has_value());
  click("Autoplay");
  ASSERT_TRUE(QTest::qWaitFor([this] { return !next_prompt(plan()); }, 60'000));
  QTest::qWait(400);
  EXPECT_EQ(plan(), dealt(kBothRoutes));
}

TEST_F(Stepping, AKeyInMidAnimationFinishesItAndActs) {
  choose_from_menus({"View", "Animation", "Slow"});
  type_seed(kBothRoutes);
  press("Space");
  EXPECT_TRUE(window().animator().is_playing());
  EXPECT_EQ(reading("lookup"), "") << "The die is still tumbling";
  press("Space");
  EXPECT_EQ(plan().log.size(), 2U);
  press("L");
  EXPECT_FALSE(window().animator().is_playing());
  EXPECT_EQ(reading("lookup"), "1–2: Dead end");
}

TEST_F(Stepping, PointingAtAScoreLightsItsHalf) {
  point_at(named("score-left"));
  EXPECT_EQ(board().highlights().half, Half::Left);
  point_at(named("next"));
  EXPECT_EQ(board().highlights().half, std::nullopt);
}

TEST_F(Stepping, NStartsAFreshBoardWhichCanBeUndone) {
  type_seed(4'000'000'000);
  press("F N");
  EXPECT_TRUE(plan().log.empty());
  EXPECT_NE(plan().seed, 4'000'000'000);
  press("Ctrl+Z");
  EXPECT_EQ(plan(), dealt(4'000'000'000));
}

TEST_F(Stepping, ThePanelNeedsNoScrollingInTheSmallestWindow) {
  type_seed(kBothRoutes);
  const QScrollBar& bar = *window().findChild<QScrollArea*>()->verticalScrollBar();
  for (int step = 0; step < 50; ++step) {
    press("Space");
    EXPECT_EQ(bar.maximum(), 0) << "after step " << step;
  }
  EXPECT_EQ(window().size(), QSize(1280, 720));
}

}  // namespace
}  // namespace terrain::test
