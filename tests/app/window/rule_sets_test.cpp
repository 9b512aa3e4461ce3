#include <QSettings>

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>
#include <QTimer>
#include "app/render/map/labels.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/stepping/stepping.h"
#include "tests/app/program.h"
#include "tests/app/window/player.h"
#include "tests/support/procedure.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class RuleSets : public Player {
 protected:
  void pick(const QString& name, Seed seed) {
    choose_from_menus({"File", "Rule set", name});
    type_seed(seed);
  }

  void step_to(std::string_view key) {
    while (!value_or_fail(next_prompt(plan())).key.text().starts_with(key)) press("Space");
  }

  /// Exports the map, and checks that the plan saves and opens again as it is.
  std::string exported_and_reopened() {
    const Plan saved = plan();
    answering([this] { press("Ctrl+E"); },
              {exporting({{"product", "Drawing"}, {"margins", "Scores"}}), naming(scratch().path("map.svg"))});
    wait_for_export();
    answering([this] { press("Ctrl+S"); }, {naming(scratch().path("plan.terrain"))});
    restart();
    window().open(scratch().path("plan.terrain"));
    EXPECT_EQ(plan(), saved);
    return scratch().read("map.svg");
  }
};

TEST_F(RuleSets, ArePickedFromTheToolbarWhichCanBeUndone) {
  const Plan first = plan();
  QTimer::singleShot(0, [] { choose("Age of sail"); });
  button("Blood & Plunder board").click();
  // In newer Qt the click does not wait for its menu.
  QApplication::processEvents();
  EXPECT_THAT(reading("next"), StartsWith("Spin the arrow"));
  press("Ctrl+Z");
  EXPECT_EQ(plan(), first);
}

TEST_F(RuleSets, AttackersChoiceIsDrawnPlacedInTurnBalancedAndExported) {
  pick("Attacker’s choice", 3);
  choose_from_menus({"Edit", "Options", "Set-up", "9, grassy plain"});
  click("○ The");
  press("Space");
  EXPECT_EQ(reading("turn"), "Attacker’s turn");
  EXPECT_THAT(reading("effects"), HasSubstr("Long grass"));
  EXPECT_TRUE(QTest::qWaitFor([this] { return !board().highlights().shading.isNull(); }, 60'000));

  click_at({12, 10});
  EXPECT_LT(distance(plan().board.pieces.at(0).centre, {12, 10}), 0.1);
  EXPECT_THAT(reading("warnings"), HasSubstr("within 6″ of the middle"));
  drag({12, 10}, {24, 18});
  EXPECT_THAT(words_on_show(), Not(HasSubstr("should be")));

  EXPECT_EQ(reading("turn"), "Defender’s turn");
  const Point proposed = apply_action(plan(), NextStep{}).board.pieces.back().centre;
  drag(proposed, {8, 8});
  EXPECT_LT(distance(plan().board.pieces.at(1).centre, {8, 8}), 0.2);
  press("F");
  if (!judge(plan()).is_even()) click("Accept");
  keep_sides();
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
  EXPECT_THAT(exported_and_reopened(), HasSubstr("Long grass covers the table"));
}

TEST_F(RuleSets, AnAdditionIsOverriddenByPieceAndPlace) {
  pick("Attacker’s choice", 3);
  choose_from_menus({"Edit", "Options", "Set-up", "9, grassy plain"});
  press("Space Space");
  for (const Point place : {Point{8, 8}, Point{7, 28}}) {
    click(button(value_or_fail(next_prompt(plan())).action.ends_with("hill") ? "● Place a hill" : "○ Place a hill"));
    click_at(place);
  }
  for (int pass = 0; pass < 2; ++pass) {
    click("○ I am happy");
    press("Space");
  }
  ASSERT_EQ(reading("balance-heading"), "The right half is 4 behind");
  click("Override");
  click(tile("House"));
  const Id house = board().selection().piece()->id;
  drag(board().selection().piece()->centre, {30, 31});
  click("Apply");
  EXPECT_EQ(plan().board.find(house)->name, "House");
  EXPECT_LT(distance(plan().board.find(house)->centre, {30, 31}), 0.5);
}

TEST_F(RuleSets, BoltActionIsRolledWithItsOptionsAndEdited) {
  pick("Bolt Action", 6);
  choose_from_menus({"Edit", "Options", "Region", "Normandy"});
  choose_from_menus({"Edit", "Options", "River", "Yes"});
  EXPECT_THAT(reading("next"), StartsWith("Roll for where the river enters"));
  step_to("deal/bottom");
  EXPECT_EQ(reading("turn"), "Second player’s turn");
  press("F");
  EXPECT_EQ(write_plan(finish_from_seed(plan())),
            write_plan(played_out("bolt-action", 6, {{"region", "normandy"}, {"river", "any"}})));
  EXPECT_THAT(score_of("top"), testing::ContainsRegex("^[0-9]+ hard [0-9]+ soft"));
  accept_until_ready();
  EXPECT_THAT(reading("next"), StartsWith("Roll off for sides"));
  press("F");
  EXPECT_EQ(reading("balance-heading"), "Ready to play");

  press("P");
  const Id loose = board().selection().piece()->id;
  press("Del");
  EXPECT_EQ(plan().board.find(loose), nullptr);
  EXPECT_THAT(exported_and_reopened(), HasSubstr("The river is shallow"));
}

TEST_F(RuleSets, TerrainCardsAreTurnedAndSwappedByClicking) {
  pick("Terrain cards", 5);
  press("Space");
  click_at({60, 36});
  EXPECT_TRUE(plan().is_answered(StepKey("card/C2")));
  step_to("swap");
  EXPECT_EQ(reading("turn"), "Defender’s turn");
  const Offer swap = value_or_fail(next_prompt(plan())).choice()->offers.front();
  click_at(plan().board.box_of(swap.squares.at(0)).centre());
  EXPECT_THAT(board().highlights().cards.lit, testing::Contains(swap.squares.at(1)));
  click_at(plan().board.box_of(swap.squares.at(1)).centre());
  EXPECT_EQ(plan().result(StepKey("swap/1")), swap.id);

  step_to("touch");
  const Square turned = swap.squares.at(1);
  for (int click = 0; click < 3; ++click) click_at(plan().board.box_of(turned).centre());
  press("Space");
  EXPECT_EQ(plan().result(StepKey("touch")), plan().board.grid.name_of(turned) + "/180");
  step_to("roads");
  click_at({36, 24});
  EXPECT_LT(distance(value_or_fail(plan().board.nearest_route_point({36, 24}, kRoad)), {36, 24}), 3);
  press("F");
  keep_sides();
  EXPECT_EQ(reading("balance-heading"), "Ready to play");
  EXPECT_THAT(score_of("top"), testing::EndsWith("%"));
  choose_from_menus({"Edit", "Table size", "Lengths in", "Centimetres"});
  EXPECT_THAT(exported_and_reopened(), testing::ContainsRegex("[0-9] × [0-9.]+ cm"));
}

TEST_F(RuleSets, AgeOfSailKeepsItsDamageDeckThroughTheGame) {
  pick("Age of sail", 1);
  choose_from_menus({"Edit", "Options", "Islands", "2"});
  press("Space", 4);
  EXPECT_EQ(plan().board.pieces.size(), 2U);
  EXPECT_THAT(reading("effects"), HasSubstr("The wind is from the SW"));
  press("Space");
  click("Draw a damage card");
  EXPECT_EQ(reading("deck"), "52 cards left, 2 discarded.");
  EXPECT_THAT(exported_and_reopened(), HasSubstr("The wind is from the SW"));
  EXPECT_EQ(reading("deck"), "52 cards left, 2 discarded.");
  click("Reshuffle");
  EXPECT_EQ(reading("deck"), "54 cards left, 0 discarded.");
}

TEST_F(RuleSets, TheWindIsSetFromTheOptions) {
  pick("Age of sail", 1);
  press("F");
  choose_from_menus({"Edit", "Options", "Wind from", "ESE"});
  EXPECT_THAT(reading("effects"), HasSubstr("The wind is from the ESE"));
}

TEST_F(RuleSets, ALoosePieceIsEditedByKeyboardAndUndone) {
  pick("Age of sail", 1);
  press("F");
  const Plan empty = plan();
  press("I");
  tile("Island").setFocus();
  press("Return");
  const Piece island = plan().board.pieces.at(0);
  press("Ctrl+Left Shift+Up ] =");
  EXPECT_EQ(plan().board.pieces.at(0).centre, (Point{33, 23.5}));
  EXPECT_EQ(plan().board.pieces.at(0).turn, 15);
  EXPECT_GT(plan().board.pieces.at(0).width, island.width);
  drag_tile("Shoal", {58, 24});
  press("X Left Return");
  EXPECT_EQ(plan().board.pieces.at(1).centre, (Point{33, 23.5}));
  press("Return");
  click(tile("Sandbar"));
  EXPECT_EQ(plan().board.pieces.at(0).kind, "sandbar");
  press("Del");
  EXPECT_EQ(plan().board.pieces.size(), 1U);
  press("Ctrl+Z", 9);
  EXPECT_EQ(plan(), empty);
}

TEST_F(RuleSets, OptionsThatClashAreRefusedAndTheRestAreRemembered) {
  pick("Bolt Action", 1);
  choose_from_menus({"Edit", "Options", "Terrain cards", "8"});
  std::string message;
  answering([this] { choose_from_menus({"Edit", "Options", "Building cards", "5"}); }, {pressing("OK", &message)});
  EXPECT_THAT(message, HasSubstr("only 12 squares"));
  restart();
  EXPECT_EQ(plan().info().id, "bolt-action");
  EXPECT_EQ(plan().option("terrain-cards"), "8");
  QSettings().setValue("bolt-action/region", "moon");
  restart();
  EXPECT_EQ(plan().options, started("bolt-action", 1).options);
}

TEST_F(RuleSets, TheAttackerSeesEachSetUpOnTheTableBeforeTakingIt) {
  pick("Attacker’s choice", 12);
  step_to("hand");
  click("○ Take the 7♥");
  ASSERT_TRUE(QTest::qWaitFor([this] { return board().shown_plan().choices.preview() != nullptr; }, 60'000));
  EXPECT_TRUE(board().shown_plan().choices.preview()->plan.board.has_route(kRiver));
  EXPECT_EQ(button("● Take the 7♥").accessibleDescription(), "The river can be crossed.");
  EXPECT_THAT(plan().board.routes, testing::IsEmpty());
  press("Space");
  EXPECT_THAT(reading("effects"), HasSubstr("Set-up 7"));
}

TEST_F(RuleSets, TheTerrainDeckIsCountedOutAndPrinted) {
  pick("Terrain cards", 5);
  const auto count_out = [](QWidget& dialog) {
    dialog.findChild<QSpinBox*>("wood-large")->setValue(4);
    dynamic_cast<QDialog&>(dialog).accept();
  };
  answering([this] { choose_from_menus({"Edit", "Options", "The deck", "Count each card…"}); }, {count_out});
  EXPECT_EQ(plan().option("deck"), "wood-large:4");
  answering([this] { choose_from_menus({"File", "Cards to cut out…"}); }, {naming(scratch().path("deck.pdf"))});
  EXPECT_EQ(shell(scratch(), "pdftotext deck.pdf - | grep -o 'Large wood' | wc -l").out, "4\n");
}

TEST_F(RuleSets, AShipIsNamedHitAndPrintedAndTheWindIsDragged) {
  pick("Age of sail", 1);
  press("F");
  const auto name_ship = [](QWidget& dialog) {
    const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
    (*std::ranges::find(buttons, "Add a ship", &QPushButton::text))->click();
    const QList<QLineEdit*> names = dialog.findChildren<QLineEdit*>();
    (*std::ranges::find(names, "Ship 1", &QLineEdit::text))->setText("Swift <b>");
    dynamic_cast<QDialog&>(dialog).accept();
  };
  answering([this] { press("Ctrl+J"); }, {name_ship});
  press("Space Space Shift+Space");
  EXPECT_THAT(reading("turn-card"), HasSubstr("(card 1 of 6)"));
  click("Cross off crew");
  EXPECT_THAT(words_on_show(), HasSubstr("Swift <b> · Crew 18 of 21"));
  press("Ctrl+Z");
  EXPECT_THAT(words_on_show(), HasSubstr("Crew 19 of 21"));
  const Point rose = wind_box(plan().board).centre();
  drag(rose, rose + Point{0, 20});
  EXPECT_THAT(reading("effects"), HasSubstr("from the N,"));
  export_as("Set-up sheet", "sheet.pdf");
  EXPECT_THAT(shell(scratch(), "pdftotext sheet.pdf -").out,
              testing::AllOf(HasSubstr("Swift <b>"), HasSubstr("Crew 19 of 21"), HasSubstr("Hearts: hull")));
}

}  // namespace
}  // namespace terrain::test
