#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTest>

#include "app/export/file_io.h"
#include "app/window/kit/length_edit.h"
#include "core/base/errors.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/plan_file/plan_file.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;
using Reply = std::function<void(QWidget&)>;

class NothingLost : public Player {
 protected:
  static Reply keying(Qt::Key key) {
    return later([key](QWidget& dialog) { QTest::keyClick(&dialog, key); });
  }

  static Reply typing_lengths(const QStringList& texts) {
    return [texts](QWidget& dialog) {
      const QList<LengthEdit*> fields = dialog.findChildren<LengthEdit*>();
      for (int index = 0; index < texts.size(); ++index) fields.at(index)->setText(texts[index]);
    };
  }

  static Collection own_terrain() { return {{{"My wall", "hard-cover", 20, 6, 1}}, {}}; }
  static constexpr const char* kOwnRules = "max-gap = 1\n";

  void own_terrain_and_rules() {
    Preferences preferences;
    preferences.set_collection(own_terrain(), true);
    preferences.set_house_rules("blood-and-plunder", kOwnRules);
    restart();
  }

  void open_plan(const Plan& plan) {
    scratch().write("friend.terrain", write_plan(plan));
    window().open(scratch().path("friend.terrain"));
  }

  static Plan friends_plan() {
    const Collection one_row{{{"Friend's hut", "structure", 9, 4, 4}}, {}};
    return finish_from_seed(
        new_plan({.rule_set = customised(*rule_set_named("blood-and-plunder"), "max-gap = 4", one_row),
                  .table = {},
                  .options = {}},
                 1));
  }

  void expect_own_on_a_new_board() {
    window().session().mark_saved(scratch().path("other.terrain"));
    press("N");
    EXPECT_EQ(plan().rule_set->collection, own_terrain());
    EXPECT_EQ(plan().rule_set->house_rules, kOwnRules);
    EXPECT_EQ(plan().max_gap, 1);
  }
};

TEST_F(NothingLost, APlansCollectionAndRulesNeverReplaceThePlayersOwn) {
  own_terrain_and_rules();
  open_plan(friends_plan());
  answering([this] { press("Ctrl+M"); }, {pressing("Use only"), pressing("OK")});
  EXPECT_FALSE(plan().rule_set->collection);
  answering([this] { press("Ctrl+H"); }, {pressing("Sparse"), pressing("OK"), pressing("This board")});
  EXPECT_THAT(plan().rule_set->house_rules, HasSubstr("deck"));
  expect_own_on_a_new_board();
}

TEST_F(NothingLost, APlanWithNoRulesOfItsOwnLeavesThePlayersInPlace) {
  own_terrain_and_rules();
  open_plan(dealt(1));
  for (const QString keys : {"Ctrl+H", "Ctrl+M"})
    answering([&] { press(keys); }, {pressing("OK"), keying(Qt::Key_Return)});
  EXPECT_EQ(plan(), dealt(1));
  expect_own_on_a_new_board();
}

TEST_F(NothingLost, ASheetIsShownAsItWasReadAndCorrectedThere) {
  scratch().write("mine.csv", "In cm\nName,Qty,Size\nAssorted,,\nHut,lots,10x8\nIdol,1,5x5\nRoad,4,30");
  type_seed(36);
  press("F");
  const Plan finished_board = plan();
  const auto correct = [](QWidget& dialog) {
    const QTableWidget& table = *dialog.findChild<QTableWidget*>();
    EXPECT_THAT(dialog.findChild<QLabel*>("news")->text().toStdString(),
                testing::AllOf(HasSubstr("in centimetres"), HasSubstr("the 1 row marked")));
    EXPECT_THAT(dialog.findChild<QPlainTextEdit*>("notes")->toPlainText().toStdString(),
                testing::AllOf(HasSubstr("row 3 'Assorted'"), HasSubstr("row 5 'Idol'")));
    EXPECT_THAT(table.item(0, 8)->text().toStdString(), HasSubstr("'lots' is not a count"));
    table.item(0, 2)->setText("3");
    table.item(1, 1)->setText("statue");
    EXPECT_EQ(table.item(0, 8)->text(), "3 × structure, 3.94 × 3.15″");
  };
  answering([this] { press("Ctrl+M"); },
            {later(pressing("Open a spreadsheet")), naming(scratch().path("mine.csv")), correct, pressing("OK"),
             pressing("Cancel"), pressing("OK"), pressing("New boards")});
  EXPECT_EQ(plan(), finished_board);
  press("N");
  EXPECT_EQ(
      plan().rule_set->collection,
      (Collection{
          {{"Hut", "structure", 3, 3.94, 3.15}, {"Idol", "scatter", 1, 1.97, 1.97}, {"Road", "road", 4, 11.81, 3}},
          {}}));
}

TEST_F(NothingLost, AChangeOfOptionAsksBeforeItLosesAnEditAndStillAsksBeforeQuitting) {
  const Plan sea = played_out("age-of-sail", 1, {{"islands", "1"}});
  window().session().begin(apply_action(sea, RenamePiece{sea.board.pieces.at(0).id, "Tortuga"}));
  std::string message;
  const Plan named_isle = plan();
  const auto sink_it = [this] { window().session().perform(SetOption{"islands", "0"}); };
  answering(sink_it, {[&](QWidget&) { EXPECT_EQ(plan(), named_isle); }, pressing("Cancel", &message)});
  EXPECT_THAT(message, HasSubstr("no place for 'Tortuga'"));
  EXPECT_EQ(plan(), named_isle);
  EXPECT_FALSE(window().session().history().can_redo());
  answering(sink_it, {pressing("Change it anyway")});
  EXPECT_EQ(std::ranges::count(plan().board.pieces, "Tortuga", &Piece::name), 0);
  press("Ctrl+Z");
  window().session().perform(SetOption{"shoals", "1"});
  EXPECT_EQ(std::ranges::count(plan().board.pieces, "Tortuga", &Piece::name), 1);
  answering([this] { press("Ctrl+Q"); }, {pressing("Cancel", &message)});
  EXPECT_THAT(message, HasSubstr("not saved"));
}

TEST_F(NothingLost, SaveAsksWhenAnotherCopyHasSavedTheFile) {
  open_plan(dealt(1));
  press("Ctrl+S");
  scratch().write("friend.terrain", write_plan(dealt(2)));
  std::string message;
  answering([this] { press("Ctrl+S"); }, {pressing("Cancel", &message)});
  EXPECT_THAT(message, HasSubstr("friend.terrain has changed"));
  EXPECT_EQ(scratch().read("friend.terrain"), write_plan(dealt(2)));
  answering([this] { press("Ctrl+S"); }, {pressing("Replace")});
  EXPECT_EQ(scratch().read("friend.terrain"), write_plan(dealt(1)));
  press("Ctrl+S");
}

TEST_F(NothingLost, EscAsksOnlyWhenSomethingWasTyped) {
  const Reply type_title = [](QWidget& dialog) { dialog.findChild<QLineEdit*>("title")->setText("Port Royal"); };
  for (const auto& [keys, change] : std::vector<std::pair<QString, Reply>>{{"Ctrl+E", type_title},
                                                                           {"Ctrl+M", pressing("Remove")},
                                                                           {"Ctrl+H", pressing("Sparse")},
                                                                           {"Z", pressing("Add a zone")}}) {
    const auto open = [this, shortcut = keys] { press(shortcut); };
    answering(open, {keying(Qt::Key_Escape)});
    const Reply select_row = [](QWidget& dialog) {
      if (auto* table = dialog.findChild<QTableWidget*>()) table->setCurrentCell(0, 0);
    };
    answering(open, {select_row, change, keying(Qt::Key_Escape), keying(Qt::Key_Escape), keying(Qt::Key_Escape),
                     pressing("Throw it away")});
  }
  EXPECT_EQ(plan().title, "");
}

TEST_F(NothingLost, NothingInTheWalkChangesTheBoardAndLeavingGoesBackToWhereItBegan) {
  paste(kPublishedExample);
  press("Ctrl+Return Down");
  const Plan before = plan();
  press("W Backspace Backspace Del Ctrl+Z N Ctrl+R Return Shift+Left");
  drag(piece_at("A4").centre, middle_of("B4"));
  EXPECT_EQ(plan(), before);
  EXPECT_EQ(reading("table-title"), piece_at("C1").name);
  press("Esc");
  EXPECT_TRUE(window().menuBar()->isVisible() && !window().isFullScreen());
  press("Ctrl+Z");
  EXPECT_NE(plan(), before);
}

TEST_F(NothingLost, LengthsTakeAPointACommaAndAUnitInAnyLocale) {
  QLocale::setDefault(QLocale(QLocale::German));
  const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
  press("Ctrl+Shift+N");
  answering([this] { press("Z"); }, {pressing("Add a zone"), pressing("OK")});
  for (const auto& [text, depth] : {std::pair{"4,5", 4.5}, {"5.5", 5.5}, {"90 cm", 35.43}, {"1 ft", 12.0}}) {
    answering([this] { press("Z"); }, {typing_lengths({text}), pressing("OK")});
    EXPECT_EQ(plan().board.zones.at(0).depth, depth) << text;
  }
  for (const auto& [text, cause] :
       {std::pair{"45", "45″ is not from 0.5″ to 36″"}, {"4,5,6", "'4,5,6' is not a length"}}) {
    std::string message;
    answering([this] { press("Z"); },
              {typing_lengths({text}), later(pressing("OK")), pressing("OK", &message), pressing("Cancel")});
    EXPECT_THAT(message, HasSubstr(cause));
  }
  for (const auto& [texts, table] : std::vector<std::pair<QStringList, TableSize>>{
           {{"52,5", "40"}, {52.5, 40}}, {{"180x120cm"}, {70.87, 47.24}}, {{"5", "4 ft"}, {60, 48}}}) {
    answering([this] { choose_from_menus({"Edit", "Table size", "Another size"}); },
              {typing_lengths(texts), pressing("OK")});
    EXPECT_EQ(plan().board.land, table);
  }
}

TEST_F(NothingLost, SuggestionsForVeryManyPiecesAreWorkedOutInTheBackground) {
  Plan many =
      empty_plan({.rule_set = rule_set_named("attackers-choice"), .table = TableSize{240, 240}, .options = {}}, 1);
  const RuleTables& rules = many.rules();
  for (int index = 0; index < 300; ++index) {
    const std::div_t place = std::div(index, 40);
    const Piece piece = loose_piece(many.board, rules.kind("scatter"), rules.type("barrels"), 1);
    many.board.pieces.push_back(with_pose(piece, {5.0 + (5 * place.rem), 5.0 + (5 * place.quot)}, 0));
  }
  window().session().begin(apply_action(many, AddPiece{{"structure", ""}, {60, 100}}));
  EXPECT_THAT(words_on_show(), HasSubstr("Working out suggestions"));
  ASSERT_TRUE(QTest::qWaitFor([this] { return words_on_show().find("This evens") != std::string::npos; }, 60'000));
  click("Accept");
  EXPECT_LE(larger_gap(score(plan().board)), 2);
}

}  // namespace
}  // namespace terrain::test
