#include <QPushButton>

#include <gmock/gmock.h>
#include <QComboBox>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>
#include "app/window/dialogs/find/gallery.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "tests/app/program.h"
#include "tests/app/window/player.h"
#include "tests/support/collections.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

class TerrainMenu : public Player {
 protected:
  void own_the_sample() {
    const auto open_it = [](QWidget& dialog) {
      for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        if (button->text().contains("spreadsheet")) QMetaObject::invokeMethod(button, "click", Qt::QueuedConnection);
      }
    };
    answering([this] { press("Ctrl+M"); }, {open_it, naming(TERRAIN_FIXTURES "/collections/club.csv"), pressing("OK")});
  }
};

TEST_F(TerrainMenu, ACollectionIsOpenedUsedOfferedByThePaletteAndRemembered) {
  own_the_sample();
  restart();
  type_seed(36);
  press("F");
  const Collection owned = read_collection(fixture("collections/club.csv"), "", plunder_rules());
  EXPECT_EQ(plan().rule_set->collection, owned);
  for (const Piece& piece : plan().board.pieces)
    EXPECT_EQ(std::ranges::count(owned.pieces, piece.name, &CollectionRow::name), 1) << piece.name;
  click_corner_of("A3");
  click(tile("Iglesia de San Andrés"));
  EXPECT_EQ(piece_at("A3").name, "Iglesia de San Andrés");
  click_at(piece_at("B1").centre);
  EXPECT_FALSE(tile("Iglesia de San Andrés").isEnabled());
  EXPECT_TRUE(tile("Iglesia de San Andrés").accessibleDescription().endsWith("0 left"));
}

TEST_F(TerrainMenu, ANewRowTakesItsKindFromItsNameUntilThePlayerGivesOne) {
  const auto add_rows = [](QWidget& dialog) {
    const QTableWidget& table = *dialog.findChild<QTableWidget*>();
    pressing("Add a piece")(dialog);
    QCoreApplication::processEvents();
    const int row = table.rowCount() - 1;
    EXPECT_TRUE(table.viewport()->rect().contains(table.visualItemRect(table.item(row, 0))));
    table.item(row, 0)->setText("Old bridge");
    EXPECT_EQ(table.item(row, 1)->text().toStdString(), "Bridge");
    table.item(row, 1)->setText("structure");
    table.item(row, 0)->setText("Toll bridge");
    EXPECT_EQ(table.item(row, 1)->text().toStdString(), "structure");
    pressing("Cancel")(dialog);
  };
  answering([this] { press("Ctrl+M"); }, {add_rows});
}

TEST_F(TerrainMenu, ABadCellIsNamedAndTheDialogStays) {
  std::string message;
  const auto spoil = [](QWidget& dialog) {
    dialog.findChild<QTableWidget*>()->item(2, 2)->setText("lots");
    QMetaObject::invokeMethod(&dialog, "accept", Qt::QueuedConnection);
  };
  answering([this] { press("Ctrl+M"); }, {spoil, pressing("OK", &message), pressing("Cancel")});
  EXPECT_THAT(message, HasSubstr("row 3: 'lots' is not a count"));
  EXPECT_FALSE(plan().rule_set->collection);
}

TEST_F(TerrainMenu, TheOddsFollowTheHouseRulesWhichTheSheetOwnsUpTo) {
  const auto go_sparse = [](QWidget& dialog) {
    const auto odds = [&dialog] { return dialog.findChild<QWidget*>("odds")->accessibleDescription().toStdString(); };
    EXPECT_THAT(odds(), HasSubstr("14.7% of boards are even as dealt. A half scores 10.4"));
    dialog.findChild<QSpinBox*>("Black: open ground")->setValue(5);
    EXPECT_THAT(odds(), HasSubstr("The deck has 11 cards"));
    pressing("Sparse")(dialog);
    // Two thirds of the red cards.
    EXPECT_THAT(odds(), HasSubstr("A half scores 6.9"));
    pressing("OK")(dialog);
  };
  answering([this] { press("Ctrl+H"); }, {go_sparse});
  restart();
  press("F");
  EXPECT_EQ(std::ranges::count_if(plan().board.grid.squares(),
                                  [this](Square square) { return !plan().board.is_empty(square); }),
            8);
  export_as("Set-up", "a.pdf");
  EXPECT_THAT(shell(scratch(), "pdftotext a.pdf -").out, HasSubstr("house rules"));
}

TEST_F(TerrainMenu, TheGalleryFindsTwelveOpensOneAndSaysWhenNoneCanMatch) {
  const auto pick = [](QWidget& dialog) {
    Gallery& gallery = *dialog.findChild<Gallery*>();
    dialog.findChild<QComboBox*>("Most structures")->setCurrentText("At most 1");
    dialog.findChild<QComboBox*>("Scenario")->setCurrentText("Raze");
    const QLabel& news = *dialog.findChild<QLabel*>("news");
    EXPECT_TRUE(QTest::qWaitFor([&news] { return news.text().startsWith("Nothing can match"); }));
    dialog.findChild<QComboBox*>("Most structures")->setCurrentIndex(0);
    dialog.findChild<QComboBox*>("River")->setCurrentText("With a river");
    EXPECT_TRUE(QTest::qWaitFor([&gallery] { return gallery.count() == 12 && gallery.is_painted(); }, 60'000));
    QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.visualItemRect(gallery.item(5)).center());
  };
  answering([this] { press("Ctrl+F"); }, {pick});
  EXPECT_EQ(plan(), dealt(value_or_fail(plan().seed)));
  EXPECT_LE(larger_gap(score(plan().board)), 2);
  EXPECT_NE(plan().fact("river"), "none");
}

TEST(ClubCommands, RulesOddsAndFiltersWorkAndFailByName) {
  const Scratch scratch;
  scratch.write("dense.toml",
                "system = 'bolt-action'\ndeck = [{ name = 'Red number', count = 0 }, { name = 'Red picture', count = "
                "12 }, { name = 'Black', count = 0 }]");
  scratch.write("bad.toml", "\nsparse = true");
  // Every building is worth 3.
  EXPECT_THAT(shell(scratch, "planner odds --rules dense.toml --json").out,
              HasSubstr(R"({"mean-half":36,"within":[1,1,)"));
  EXPECT_THAT(shell(scratch, "planner odds").out, HasSubstr("14.71% of boards"));
  EXPECT_THAT(shell(scratch, "planner odds --system age-of-sail").notes, HasSubstr("has no odds"));
  EXPECT_THAT(shell(scratch, "planner generate --seed 1 --where even --where road=crossroads --json").out,
              HasSubstr(R"("road":"crossroads")"));
  const Outcome bad = shell(scratch, "planner generate --seed 1 --rules bad.toml");
  EXPECT_EQ(bad.status, 1);
  EXPECT_THAT(bad.notes, HasSubstr("bad.toml, line 2: 'sparse' is not a key"));
  EXPECT_EQ(shell(scratch, "planner generate --seed 1 --where odd").status, 2);
}

TEST(ClubCommands, BalanceSuggestsOnlyWhatIsLeftOnTheShelf) {
  const Scratch scratch;
  scratch.write("grid.txt", kPublishedExample);
  scratch.write("own.csv", "Name,Kind,Count,Width,Depth\nHut,S,1,4,4\nWall,HC,4,6,1\nHedge,C,9,6,1\n");
  const std::string report = shell(scratch, "planner balance grid.txt --collection own.csv --json").out;
  const std::string suggestions = report.substr(report.find("suggestions"));
  EXPECT_THAT(suggestions, HasSubstr(R"("from":"-","to":"C")"));
  EXPECT_THAT(suggestions, testing::Not(testing::ContainsRegex(R"re("from":"-","to":"(S|HC|LS|E)"\})re")));
}

TEST_F(TerrainMenu, ThePaletteShowsWhatIsLeftOfACollection) {
  window().session().perform(
      Customise{customised(*plan().rule_set, "", Collection{{{"Hut", "structure", 1, 4, 4}}, {}})});
  press("I");
  EXPECT_EQ(tile("Hut").accessibleDescription(), "structure, +3, 1 left");
  EXPECT_THROW(static_cast<void>(named("House")), std::runtime_error);
  click(tile("Hut"));
  click_at({10, 10});
  EXPECT_EQ(tile("Hut").accessibleDescription(), "structure, +3, 0 left");
  EXPECT_FALSE(tile("Hut").isEnabled());
}

}  // namespace
}  // namespace terrain::test
