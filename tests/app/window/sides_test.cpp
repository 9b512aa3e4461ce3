#include <QApplication>
#include <QTest>

#include "app/render/map/map_margins.h"
#include "app/window/board/scene.h"
#include "core/analysis/sides/side_words.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// The points are even, and the top has every building.
constexpr std::string_view kLopsided = "- - - - -\n- S - S -\n- C - C -\n- - - - -";

/// A dealt board that is even, favours a side, and has more than one fix. A typed one's squares are never swapped.
const Plan& mendable() {
  static const Plan found = [] {
    for (Seed seed = 0;; ++seed) {
      Plan plan = evened(dealt(seed, {{"river", "none"}}));
      if (judge(plan).is_even() && finding_of(Check::OneSided, plan) && fair_fixes_for(plan, 2).size() == 2)
        return plan;
    }
  }();
  return found;
}

class TwoSides : public Player {
 protected:
  void SetUp() override {
    Player::SetUp();
    paste(kLopsided);
    wait_for_check();
  }

  [[nodiscard]] const SidesModel& model() const { return window().sides_model(); }
  void wait_for_sides() const {
    ASSERT_TRUE(QTest::qWaitFor([this] { return !model().is_working(); }, 60'000));
  }
  [[nodiscard]] QWidget& row(std::string_view name) const {
    for (QWidget* each : named("sides").findChildren<QWidget*>()) {
      if (each->isVisible() && each->accessibleName() == to_qt(name)) return *each;
    }
    throw std::runtime_error("There is no such row");
  }
  [[nodiscard]] std::string figures_in(SideMeasure measure) const {
    return row(name_of(measure)).accessibleDescription().toStdString();
  }
  /// Presses at one place and moves to another, and does not let go.
  void hold(Point from, Point to) const {
    const auto in_view = [this](Point place) { return board().viewport().on_screen(place).toPoint(); };
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, board().mapTo(&window(), in_view(from)));
    QTest::mouseMove(window().windowHandle(), board().mapTo(&window(), in_view(to)));
    wait_for_sides();
  }
  void let_go() const { QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, QPoint(1, 1)); }
};

TEST_F(TwoSides, AnEvenTableThatFavoursASideSaysSoAndWhy) {
  EXPECT_EQ(reading("balance-heading"), "The table favours the top side");
  EXPECT_THAT(reading("verdict"), testing::ContainsRegex("[Tt]hat side"));
  EXPECT_EQ(row("Points").accessibleDescription(), "Top 6, Bottom 4.");
  EXPECT_EQ(figures_in(SideMeasure::Buildings), "Top 2, Bottom 0. This favours Top.");
}

TEST_F(TwoSides, TheFixFitsALaptopAndLeavesOneLine) {
  window().session().begin(mendable());
  wait_for_check();
  EXPECT_THAT(words_on_show(), HasSubstr("Make it fair"));
  for (const char* text : {"Accept", "Keep as it is", "It is meant"})
    EXPECT_EQ(button(text).visibleRegion().boundingRect(), button(text).rect()) << text;
  click("Accept");
  EXPECT_FALSE(is_unfair(plan()));
  EXPECT_EQ(reading("verdict"), "The table is even, and favours neither side.");
  EXPECT_THROW(std::ignore = named("sides"), std::runtime_error);
  click("Compare the sides");
  EXPECT_THAT(figures_in(SideMeasure::Buildings), Not(HasSubstr("favours")));
}

TEST_F(TwoSides, UnevenScoresComeFirst) {
  paste("S - - - S\n- - - - -\n- - - - -\n- - - - -");
  EXPECT_EQ(reading("balance-heading"), "The bottom half is 6 behind");
  EXPECT_THROW(std::ignore = named("sides"), std::runtime_error);
}

TEST_F(TwoSides, AKeyThatComesBeforeTheSuggestionStillTakesIt) {
  const Plan& lopsided = mendable();
  const Plan fair = apply_actions(lopsided, check_advice(lopsided).front().actions);
  for (const Qt::Key key : {Qt::Key_Return, Qt::Key_O}) {
    window().session().begin(lopsided);
    ASSERT_TRUE(window().advice_model().shown().empty());
    QTest::keyClick(&board(), key, key == Qt::Key_O ? Qt::NoModifier : Qt::ControlModifier);
    EXPECT_EQ(plan().board, fair.board);
    EXPECT_EQ(window().advice_model().overridden() != nullptr, key == Qt::Key_O);
  }
  press("Esc");
  EXPECT_EQ(plan().board, lopsided.board);
}

TEST_F(TwoSides, MoreIdeasGivesAnotherFix) {
  window().session().begin(mendable());
  wait_for_check();
  const QString first = named("card").accessibleName();
  click("More ideas");
  wait_for_check();
  EXPECT_NE(named("card").accessibleName(), first);
}

TEST_F(TwoSides, ATableThatIsKeptStillSaysWhichSideItFavours) {
  click("Keep as it is");
  wait_for_check();
  EXPECT_EQ(reading("verdict"), "The table favours the top side. You have kept it so.");
  EXPECT_THAT(words_on_show(), AllOf(Not(HasSubstr("nothing amiss")), Not(HasSubstr("Make it fair"))));
  click("Show the suggestions again");
  EXPECT_EQ(reading("balance-heading"), "The table favours the top side");
}

TEST_F(TwoSides, ATableThatIsMeantToBeUnevenIsComparedAndNotJudged) {
  window().session().perform(IgnoreFinding{"open-lane"});
  click("It is meant to be uneven");
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
  EXPECT_EQ(reading("verdict"), "The table is meant to be uneven.");
  EXPECT_EQ(figures_in(SideMeasure::Buildings), "Top 2, Bottom 0.");
  click("Judge the sides again");
  EXPECT_EQ(reading("balance-heading"), "The table favours the top side");
  EXPECT_THAT(plan().ignored_findings, ElementsAre("open-lane"));
}

TEST_F(TwoSides, ARowIsShownOnTheBoardWhileItHasTheFocusOrIsPinned) {
  row(name_of(SideMeasure::Buildings)).setFocus();
  wait_for_sides();
  EXPECT_THAT(value_or_fail(model().picture()).outlines[0],
              testing::UnorderedElementsAre(*piece_at("B2").outline, *piece_at("D2").outline));
  board().setFocus();
  EXPECT_FALSE(model().picture());
  row(name_of(SideMeasure::Ground)).setFocus();
  press("Return");
  board().setFocus();
  wait_for_sides();
  const QImage wash = value_or_fail(model().picture()).wash;
  const QColor top = wash.pixelColor(wash.width() / 2, wash.height() / 4);
  const QColor bottom = wash.pixelColor(wash.width() / 2, wash.height() * 3 / 4);
  EXPECT_GT(top.blue(), top.red());
  EXPECT_GT(bottom.red(), bottom.blue());
}

TEST_F(TwoSides, TheTableFollowsAPieceAndGoesBackIfTheDragIsDropped) {
  const Plan before = plan();
  hold(piece_at("B2").centre, middle_of("B4"));
  EXPECT_EQ(plan(), before);
  EXPECT_EQ(reading("balance-heading"), "The top half is 4 behind");
  EXPECT_EQ(figures_in(SideMeasure::Buildings), "Top 1, Bottom 1.");
  press("Esc");
  let_go();
  EXPECT_EQ(figures_in(SideMeasure::Buildings), "Top 2, Bottom 0. This favours Top.");
}

TEST_F(TwoSides, TheWalksFollowAnObjective) {
  const std::vector<Zone> zones{Zone::strip("Red", Edge::Top, 6), Zone::strip("Blue", Edge::Bottom, 6)};
  window().session().perform(SetMarkers{zones, {{"Gold", {24, 18}}}});
  click(row(name_of(SideMeasure::Objectives)));
  EXPECT_EQ(figures_in(SideMeasure::Objectives), "Red 12″, Blue 12″.");
  hold({24, 18}, {24, 22});
  EXPECT_EQ(figures_in(SideMeasure::Objectives), "Red 16″, Blue 8″. This favours Blue.");
  const SidePicture picture = value_or_fail(model().picture());
  EXPECT_THAT(mapped(picture.tags, &SidePicture::Tag::text), ElementsAre("16″", "8″", "Red", "Blue"));
  EXPECT_LT(distance(picture.ways[1].at(0).back(), {24, 22}), 0.2);
  let_go();
}

TEST(Previews, PointFromWhereThingsLieToWhereTheyWouldGo) {
  const Snapshot present(apply_action(typed(kLopsided), SetMarkers{{}, {{"Gold", {24, 12}}}}));
  const Piece& house = *present.plan.board.pieces_in(at("B2")).at(0);
  const Preview preview(present.plan, {ExchangeSquares{at("B2"), at("C4")}, SetMarkers{{}, {{"Gold", {24, 18}}}}});
  EXPECT_THAT(scene_of(present, preview).arrows,
              ElementsAre(std::pair{house.centre, preview.result.plan.board.pieces_in(at("C4")).at(0)->centre},
                          std::pair{Point{24, 12}, Point{24, 18}}));
}

TEST(Margins, DoNotCallAOneSidedTableEven) {
  EXPECT_THAT(standing_of(typed(kLopsided)).toStdString(), StartsWith("✕ Favours top  ·  "));
  EXPECT_THAT(standing_of(apply_action(typed(kLopsided), CopyHalf{})).toStdString(), StartsWith("✓ Even"));
}

}  // namespace
}  // namespace terrain::test
