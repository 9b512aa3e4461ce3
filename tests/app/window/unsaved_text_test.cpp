#include <QComboBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>

#include "app/window/dialogs/deck/deck_dialog.h"
#include "app/window/dialogs/event/event_dialog.h"
#include "app/window/menus/menus.h"
#include "core/event/event.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/catalogue.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

using testing::HasSubstr;

class UnsavedTyping : public Player {
 protected:
  using Replies = std::vector<std::function<void(QWidget&)>>;

  /// Types over the last field of this name.
  static std::function<void(QWidget&)> typing(const char* name, const QString& text) {
    return [name, text](QWidget& parent) {
      QWidget* field = parent.findChildren<QWidget*>(name).last();
      field->setFocus();
      QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
      QTest::keyClicks(field, text);
    };
  }

  /// Is killed in a form after `before`, and gives `after` to what comes back. `depth` forms are open at the kill.
  void kill_in(const std::function<void()>& opening, Replies before, const Replies& after, int depth = 1) {
    QByteArray left;
    before.emplace_back([&left](QWidget&) { left = recovery_file(); });
    before.insert(before.end(), static_cast<std::size_t>(depth), pressing("Cancel"));
    answering(opening, before);
    restart_from(left, after);
  }
  void kill_in(const char* keys, const Replies& before, const Replies& after, int depth = 1) {
    kill_in([&] { press(keys); }, before, after, depth);
  }

  void open_event() {
    window().session().begin(with_more_tables(Document(Event()), 2, 1));
    window().session().turn_to_table(1);
    press("Ctrl+T");
  }

  void open_generator() {
    answering([this] { choose_from_menus({"Terrain", "New generator…"}); }, {naming(scratch().path("club.toml"))});
    QTest::keyClicks(generator().findChild<QPlainTextEdit*>(), "# Half a thought");
  }

  [[nodiscard]] QWidget& generator() const { return *window().findChild<QDialog*>("generator"); }
  [[nodiscard]] QWidget& tables() const { return *window().findChild<EventDialog*>(); }
  [[nodiscard]] const Document& document() const { return window().session().document(); }
};

TEST_F(UnsavedTyping, KeepEditingAGeneratorDoesNotQuit) {
  open_generator();
  answering([this] { window().close(); }, {pressing("Keep editing")});
  EXPECT_TRUE(window().isVisible());
  EXPECT_THAT(generator().findChild<QPlainTextEdit*>()->toPlainText().toStdString(), HasSubstr("Half a thought"));
  const QPointer<QWidget> form = &generator();
  answering([this] { window().close(); }, {pressing("Throw it away")});
  EXPECT_FALSE(window().isVisible() || (form && form->isVisible()));
}

TEST_F(UnsavedTyping, AGeneratorsTextComesBackAndAsksBeforeReplacingANewerFile) {
  open_generator();
  const QByteArray left = recovery_file();
  restart_from(left, {});
  pressing("Save")(generator());
  EXPECT_THAT(scratch().read("club.toml"), HasSubstr("Half a thought"));
  scratch().write("club.toml", built_in_generator("skirmish"));
  restart_from(left, {});
  answering([this] { pressing("Save")(generator()); }, {pressing("No")});
  EXPECT_EQ(scratch().read("club.toml"), built_in_generator("skirmish"));
}

TEST_F(UnsavedTyping, AHalfTypedNameIsAskedAboutOnQuittingAndComesBackOnItsTable) {
  open_event();
  window().session().mark_saved(scratch().path("cup.terrain-event"));
  typing("name", "Port Roy")(tables());
  const QByteArray left = recovery_file();
  answering([this] { window().close(); }, {pressing("Cancel")});
  EXPECT_EQ(document().event.name, "Port Roy");
  restart_from(left, {});
  EXPECT_EQ(tables().findChild<QLineEdit*>("name")->text(), "Port Roy");

  typing("table-name", "By the win")(tables());
  restart_from(recovery_file(), {});
  answering([this] { window().close(); }, {pressing("Cancel")});
  EXPECT_EQ(document().table(1).title, "By the win");
  EXPECT_EQ(document().table(0).title, "");
}

TEST_F(UnsavedTyping, AHalfTypedNameIsInThePackWhoseDateAndNotesComeBack) {
  open_event();
  typing("name", "Port Roy")(tables());
  kill_in(
      [this] {
        tables().activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&tables()));
        QTest::keyClick(tables().windowHandle(), Qt::Key_E, Qt::ControlModifier);
      },
      {typing("date", "3 March"), typing("notes", "Doors open")}, {pressing("Export"), pressing("Cancel")});
  EXPECT_EQ(document().event.name + ", " + document().event.date + ", " + document().event.notes,
            "Port Roy, 3 March, Doors open");
}

TEST_F(UnsavedTyping, APiecesNameComesBackAndIsSaved) {
  window().session().begin(dealt(36));
  const Piece house = piece_at("E4");
  click_at(house.centre);
  press("F2");
  QTest::keyClicks(&named("name"), "The old cus");
  restart_from(recovery_file(), {});
  EXPECT_EQ(reading("name"), "The old cus");
  answering([this] { window().close(); }, {pressing("Save"), naming(scratch().path("a.terrain"))});
  EXPECT_EQ(piece_at("E4").name, "The old cus");
  EXPECT_THAT(scratch().read("a.terrain"), HasSubstr("The old cus"));
}

TEST_F(UnsavedTyping, AnExportsTitleAndNotesComeBack) {
  window().session().begin(dealt(36));
  kill_in("Ctrl+E", {typing("title", "Raid"), typing("notes", "At dawn")}, {pressing("Export"), pressing("Cancel")});
  EXPECT_EQ(plan().title + ", " + plan().notes, "Raid, At dawn");
}

TEST_F(UnsavedTyping, ACollectionComesBackWithTheCellThatWasBeingTyped) {
  const auto type_name = [](QWidget& form) {
    QTest::keyClicks(form.findChild<QTableWidget*>()->findChild<QLineEdit*>(), "Mill");
  };
  kill_in("Ctrl+M", {pressing("Add a piece"), type_name}, {pressing("OK")});
  EXPECT_EQ(value_or_fail(Preferences().collection()).pieces.back().name, "Mill");
}

TEST_F(UnsavedTyping, HouseRulesComeBackEvenWhileTheyDoNotAddUp) {
  const auto set = [](const char* name, int by) {
    return [name, by](QWidget& form) { form.findChildren<QSpinBox*>(QRegularExpression(name)).first()->stepBy(by); };
  };
  kill_in("Ctrl+H", {set("Largest even gap", 3), set("Black", 1)}, {set("Black", -1), pressing("OK")});
  EXPECT_EQ(plan().max_gap, 5);
}

TEST_F(UnsavedTyping, RowsThatWereAddedToAFormComeBack) {
  window().session().begin(dealt(36));
  kill_in("Z",
          {pressing("Add an objective"), pressing("Add an objective"), pressing("Remove"), typing("name", "The well")},
          {pressing("OK")});
  ASSERT_EQ(plan().board.objectives.size(), 1U);
  EXPECT_EQ(plan().board.objectives[0].name, "The well");

  window().session().begin(played_out("age-of-sail", 1));
  const std::size_t ships = plan().battle.ships.size();
  const auto name_it = [](QWidget& form) { QTest::keyClicks(form.focusWidget(), "Revenge"); };
  kill_in("Ctrl+J", {pressing("Add a ship"), name_it}, {pressing("OK")});
  EXPECT_EQ(plan().battle.ships.size(), ships + 1);
  EXPECT_EQ(std::ranges::count(plan().battle.ships, "Revenge", &Ship::name), 1);
}

TEST_F(UnsavedTyping, ATableSizeComesBack) {
  kill_in([this] { choose_from_menus({"Edit", "Table size", "Another size"}); },
          {[](QWidget& form) { form.findChild<QLineEdit*>()->setText("60x40"); }}, {pressing("OK")});
  EXPECT_EQ(plan().board.table_size(), (TableSize{60, 40}));
}

TEST_F(UnsavedTyping, ADeckComesBack) {
  window().session().begin(started("terrain-cards", 1));
  const int open_cards = counts_in_deck(plan()).front().count;
  kill_in([this] { ask_for_option(window().session(), "deck", window()); },
          {[](QWidget& form) { form.findChild<QSpinBox*>()->stepUp(); }}, {pressing("OK")});
  EXPECT_EQ(counts_in_deck(plan()).front().count, open_cards + 1);
}

TEST_F(UnsavedTyping, ANewEventComesBackWithTheSheetThatWasBeingChosen) {
  const auto one_table = [](QWidget& form) { form.findChild<QSpinBox*>("tables")->setValue(1); };
  scratch().write("club.csv", "Name,Count\nChapel,2\nHedge,9\nWood,9");
  const Replies choosing{typing("name", "Spring Fair"), one_table, later(pressing("Choose")),
                         later(pressing("Open a spreadsheet")), naming(scratch().path("club.csv"))};
  kill_in("Ctrl+T", choosing, {pressing("OK"), pressing("Make")}, 2);
  EXPECT_EQ(document().event.name, "Spring Fair");
  EXPECT_EQ(value_or_fail(document().event.collection()).pieces.at(0).name, "Chapel");

  restart();
  Replies chosen = choosing;
  chosen.push_back(pressing("OK"));
  kill_in("Ctrl+T", chosen, {pressing("Make")});
  EXPECT_EQ(document().event.collection_name, "club.csv");
  EXPECT_EQ(value_or_fail(document().event.collection()).pieces.size(), 3U);
  EXPECT_EQ(Preferences().collection(), std::nullopt);
}

TEST_F(UnsavedTyping, WhatWasCancelledStaysAway) {
  window().session().begin(dealt(36));
  answering([this] { press("Ctrl+E"); },
            {typing("title", "Raid"), [](QWidget&) { static_cast<void>(recovery_file()); }, pressing("Cancel")});
  restart_from(recovery_file(), {});
  EXPECT_EQ(plan(), dealt(36));
}

}  // namespace
}  // namespace terrain::test
