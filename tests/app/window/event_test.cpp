#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

#include "app/window/dialogs/event/event_dialog.h"
#include "app/window/dialogs/event/pack_dialog.h"
#include "app/window/state/recovery.h"
#include "core/play/stepping/stepping.h"
#include "tests/app/program.h"
#include "tests/app/window/player.h"
#include "tests/support/collections.h"

namespace terrain::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class ClubNight : public Player {
 protected:
  void make_tables(int count) {
    Preferences preferences;
    preferences.set_collection(clubs_cupboard(), true);
    preferences.set_collection_name("club.csv");
    restart();
    const auto fill_in = [count](QWidget& dialog) {
      dialog.findChild<QLineEdit*>("name")->setText("Port Royal Cup");
      dialog.findChild<QSpinBox*>("tables")->setValue(count);
      pressing("Make")(dialog);
    };
    answering([this] { press("Ctrl+T"); }, {fill_in});
  }

  [[nodiscard]] EventDialog& view() const { return *window().findChild<EventDialog*>(); }
  [[nodiscard]] Gallery& gallery() const { return *view().findChild<Gallery*>(); }
  [[nodiscard]] const Document& night() const { return window().session().document(); }
  [[nodiscard]] std::string says(const char* name) const {
    return view().findChild<QLabel*>(name)->text().toStdString();
  }

  /// Opens the table, and empties the square of its first piece.
  void edit_table(int row) {
    if (!view().isVisible()) click("‹ All tables");
    gallery().setCurrentRow(row);
    pressing("Open and edit")(view());
    window().session().perform(FillSquare{value_or_fail(plan().board.pieces.at(0).square()), {}}, Motion::Instant);
  }

  std::string pack_text() {
    const auto word_it = [](QWidget& dialog) {
      dialog.findChild<QLineEdit*>("date")->setText("3 March");
      dialog.findChild<QPlainTextEdit*>("notes")->setPlainText("Doors open at seven.");
      pressing("Export")(dialog);
    };
    QFile::remove(scratch().path("pack.pdf"));
    answering([this] { pressing("Print or export")(view()); }, {word_it, naming(scratch().path("pack.pdf"))});
    return shell(scratch(), "pdftotext -layout pack.pdf -").out;
  }
};

TEST_F(ClubNight, IsEditedSavedOnQuittingOpenedAgainAndAddedTo) {
  make_tables(6);
  ASSERT_EQ(gallery().count(), 6);
  EXPECT_THAT(says("particulars"), HasSubstr("terrain from club.csv"));
  ASSERT_TRUE(QTest::qWaitFor([this] { return !view().reports().is_working(); }, 60'000));
  EXPECT_THAT(gallery().item(5)->text().toStdString(),
              ContainsRegex(is_unfair(window().session().document().table(5)) ? "Table 6.*✕.*able check"
                                                                              : "Table 6.*✓ Even.*able check"));
  edit_table(1);
  edit_table(4);
  EXPECT_EQ(reading("event-table"), "Port Royal Cup  ·  Table 5");
  const Document edited = night();
  std::string message;
  answering([this] { window().close(); }, {pressing("Save", &message), naming(scratch().path("cup.terrain-event"))});
  EXPECT_THAT(message, HasSubstr("This event has changes"));

  restart();
  window().open(Preferences().recent_files().at(0));
  EXPECT_TRUE(night() == edited);
  EXPECT_THAT(gallery().item(1)->text().toStdString(), HasSubstr("edited"));
  pressing("Add a table")(view());
  ASSERT_EQ(gallery().count(), 7);
  std::vector<Plan> plans;
  for (const Table& table : night().tables) plans.push_back(*table.plan);
  EXPECT_THAT(overdraws(plans, clubs_cupboard()), testing::IsEmpty());
  EXPECT_EQ(plans[4].board, edited.table(4).board);
  EXPECT_THAT(pack_text(), ContainsRegex("Port Royal Cup.*3 March.*Doors open.*Table 7.*stays in the cupboard.*Road "
                                         "\\(12″\\).*packing list.*\f.*Table 7"));
}

TEST_F(ClubNight, UndoTakesBackAnEditARerollAndARemovalAndThePackFollows) {
  make_tables(2);
  const Document first = night();
  edit_table(1);
  click("‹ All tables");
  answering([this] { pressing("Reroll")(view()); }, {pressing("Reroll it")});
  EXPECT_EQ(night().table(0), first.table(0));
  EXPECT_NE(night().table(1).seed, first.table(1).seed);
  pressing("Remove")(view());
  EXPECT_EQ(gallery().count(), 1);
  for (int step = 0; step < 3; ++step) pressing("Undo")(view());
  EXPECT_TRUE(night() == first);
  EXPECT_THAT(pack_text(), HasSubstr("Seed " + std::to_string(first.table(1).dice_seed())));
}

TEST_F(ClubNight, ASizeIsOfferedToEveryTableAndUndoneAtOnce) {
  make_tables(2);
  const auto resize = [this] { window().session().perform(ResizeTable{{72, 48}}, Motion::Instant); };
  answering(resize, {pressing("Only this")});
  EXPECT_EQ(night().table(1).board.land, (TableSize{48, 36}));
  window().session().undo();
  answering(resize, {pressing("Every table")});
  EXPECT_EQ(night().table(1).board.land, (TableSize{72, 48}));
  window().session().undo();
  EXPECT_EQ(night().table(0).board.land, (TableSize{48, 36}));
}

TEST_F(ClubNight, AChangeOfCollectionOrRulesKeepsEveryTableInItsEvent) {
  make_tables(2);
  const auto pick_picture = [](QWidget& dialog) {
    dialog.findChild<QTableWidget*>()->item(10, 7)->setText("Log wall");
    pressing("OK")(dialog);
  };
  answering([this] { pressing("Collection")(view()); }, {pick_picture});
  answering([this] { pressing("House rules")(view()); }, {pressing("Sparse"), pressing("OK"), pressing("Every table")});
  ASSERT_EQ(night().tables.size(), 2U);
  EXPECT_EQ(night().table(1).rules().type("own/1/Stone wall").art, "jungle-wall");
  EXPECT_THAT(night().table(1).rule_set->house_rules, HasSubstr("deck"));
  EXPECT_EQ(Preferences().collection(), clubs_cupboard());
}

TEST_F(ClubNight, ComesBackAfterACrash) {
  make_tables(2);
  const Document lost = night();
  const QDir folder(Recovery::folder());
  const auto is_written = [&] {
    QFile file(folder.filePath(folder.entryList({"*.recovery"}).value(0)));
    return file.open(QIODevice::ReadOnly) && file.readAll().contains("Port Royal Cup") &&
           file.copy(scratch().path("kept"));
  };
  ASSERT_TRUE(QTest::qWaitFor(is_written, 60'000));
  QFile::copy(scratch().path("kept"), folder.filePath("crashed.recovery"));
  restart();
  EXPECT_TRUE(night() == lost);
  EXPECT_TRUE(window().isWindowModified());
}

TEST(ClubCommands, AnEventIsOneFileOrAPackOrPlansOrLinesOfJson) {
  const Scratch scratch;
  const QString event = "planner event --tables 8 --seed 1 --collection " TERRAIN_FIXTURES "/collections/club.csv ";
  EXPECT_EQ(std::ranges::count(shell(scratch, event + "--json -o event.terrain").out, '\n'), 8);
  EXPECT_THAT(shell(scratch, "planner score event-8.terrain --json").out, HasSubstr(R"("table-number":8)"));
  const std::string lines = shell(scratch, event + "--name 'Spring Fair' --json -o fair.terrain-event").out;
  EXPECT_EQ(shell(scratch, "planner score fair.terrain-event --json").out, lines);
  EXPECT_EQ(std::ranges::count(shell(scratch, "planner score fair.terrain-event").out, '\n'), 8);
  EXPECT_THAT(
      shell(scratch, "planner export fair.terrain-event -o pack.pdf && pdftotext -layout pack.pdf -").out,
      ContainsRegex("Spring Fair.*could fill [12] table.*borrow.*packing list.*Table 8.*\f.*Spring Fair.*\f.*Table 8"));
  EXPECT_EQ(shell(scratch, "planner generate --seed 1 -o one.terrain-event").status, 2);
}

TEST(ClubCommands, SeveralPlansMakeOnePack) {
  const Scratch scratch;
  shell(
      scratch,
      "planner generate --seed 1 --title North -o a.terrain; planner generate --system skirmish --seed 2 -o b.terrain");
  EXPECT_THAT(shell(scratch, "planner export a.terrain b.terrain -o pack.pdf && pdftotext -layout pack.pdf -").out,
              ContainsRegex("2 tables.*Table 1: North.*packing list.*\f.*Skirmish"));
  shell(scratch, "planner export a.terrain b.terrain -o both.terrain");
  EXPECT_THAT(shell(scratch, "planner score both-2.terrain").out, HasSubstr("seed 2"));
}

TEST(ClubCommands, FewerTablesNameTheOldFilesAndAllAreCheckedBeforeAnyIsWritten) {
  const Scratch scratch;
  shell(scratch, "planner event --tables 4 --seed 1 -o t.terrain; planner generate --seed 1 -o t-6.terrain");
  EXPECT_THAT(shell(scratch, "planner event --tables 2 --seed 50 -o t.terrain").notes,
              HasSubstr("t-3.terrain, t-4.terrain and t-6.terrain were there already"));
  EXPECT_EQ(shell(scratch, "ls t-*").out, "t-1.terrain\nt-2.terrain\nt-3.terrain\nt-4.terrain\nt-6.terrain\n");
  const std::string first = scratch.read("t-1.terrain");
  const Outcome failed = shell(scratch, "mkdir t-5.terrain; planner event --tables 5 --seed 900 -o t.terrain");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.notes, HasSubstr("t-5.terrain: this is a folder"));
  EXPECT_EQ(scratch.read("t-1.terrain"), first);
}

}  // namespace
}  // namespace terrain::test
