#include <gmock/gmock.h>
#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QTest>
#include <QTimer>
#include "app/window/kit/form_dialog.h"
#include "core/io/plan_file/plan_file.h"
#include "tests/app/window/player.h"

namespace terrain::test {
namespace {

constexpr int kMonkeyActions = 5000;

/// Presses keys, clicks and drags at random in the real window. Whatever opens gets a few random keys and is closed.
class Monkey : public Player, public testing::WithParamInterface<std::string> {
 protected:
  void act() {
    static const std::vector<QString> keys{
        "Space",      "Space",       "Space",  "Space", "Backspace", "R",         "C",          "F",
        "N",          "B",           "1",      "3",     "6",         "0",         "O",          "M",
        "K",          "Ctrl+Return", "Left",   "Right", "Up",        "Down",      "Shift+Left", "Shift+Down",
        "Ctrl+Right", "Ctrl+Up",     "Return", "Esc",   "T",         "[",         "-",          "=",
        "H",          "X",           "P",      "G",     "Del",       "Shift+Del", "Ctrl+L",     "Shift+R",
        "Ctrl+Z",     "Ctrl+Y",      "D",      "Home",  "Tab",       "Shift+D",   "Shift+X"};
    static const std::vector<QString> slow_keys{
        "E",   "I",      "F2",       "Z", "Ctrl+G", "Ctrl+D", "Ctrl+R", "Ctrl+Shift+R", "V", "W",
        "F11", "Ctrl+=", "Alt+Left", "L", "S",      "Ctrl+B", "Y",      "Ctrl+A"};
    const TableSize table = plan().board.land;
    const auto anywhere = [&] { return Point{chance_.between(0, table.width), chance_.between(0, table.height)}; };
    const int which = chance_.from(0, 99);
    if (which < 4) {
      if (const Point place = anywhere(); is_in_view(place)) click_at(place);
    } else if (which < 8) {
      const std::vector<Piece>& pieces = plan().board.pieces;
      const std::vector<Route>& routes = plan().board.routes;
      Point from = pieces.empty() ? anywhere() : chance_.one_of(pieces).centre;
      if (!routes.empty() && chance_.coin()) from = chance_.one_of(*chance_.one_of(routes).points);
      if (is_in_view(from)) drag(from, anywhere());
    } else {
      const QString& key = chance_.one_of(which < 11 ? slow_keys : keys);
      // A new board has a fresh seed, which would make one run differ from the next.
      if (key != "N" || (plan().own_dice && window().session().status().next)) press(key);
      // A text field would take the keys that follow.
      if (qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr) press(chance_.coin() ? "Return" : "Esc");
    }
    while (QWidget* popup = QApplication::activePopupWidget()) fiddle_with(*popup);
  }

  /// On a zoomed table a place may lie under the toolbar, whose menus would wait for ever.
  [[nodiscard]] bool is_in_view(Point place) const {
    return board().rect().contains(board().viewport().on_screen(place).toPoint());
  }

  void fiddle_with(QWidget& opened) {
    const QPointer<QWidget> open = &opened;
    for (int presses = chance_.from(0, 4); presses > 0; --presses)
      QTest::keyClick(&opened, chance_.coin() ? Qt::Key_Down : Qt::Key_Right);
    if (opened.inherits("QMessageBox")) {
      for (QAbstractButton* button : opened.findChildren<QAbstractButton*>()) {
        if (button->text().contains("Don’t save") || button->text().contains("Keep it") ||
            button->text().contains("Throw"))
          button->click();
      }
    } else if (opened.windowType() == Qt::Popup) {
      QTest::keyClick(opened.focusWidget() != nullptr ? opened.focusWidget() : &opened, Qt::Key_Return);
    }
    // Closing a form that has changed would ask a question, which this very timer would have to answer.
    if (auto* dialog = qobject_cast<FormDialog*>(open.data())) dialog->done(QDialog::Rejected);
    if (!open.isNull()) open->close();
  }

 private:
  Chance chance_{5, GetParam()};
};

TEST_P(Monkey, MakesThousandsOfRandomActionsAndThenUndoesThemAll) {
  window().session().begin(started(
      GetParam(), 5, GetParam() == "age-of-sail" ? ByName<std::string>{{"islands", "3"}} : ByName<std::string>{}));
  const Plan first = plan();
  QTimer dialogs;
  QObject::connect(&dialogs, &QTimer::timeout, [this] {
    if (QWidget* dialog = QApplication::activeModalWidget()) fiddle_with(*dialog);
  });
  dialogs.start(0);
  int changes = 0;
  QObject::connect(&window().session(), &Session::changed, &dialogs, [&] { ++changes; });
  for (int action = 0; action < kMonkeyActions; ++action) {
    // Painting takes most of the time, so only some frames are drawn.
    window().setUpdatesEnabled(action % 100 == 0);
    if (action % 500 == 499) window().session().begin(started(GetParam(), static_cast<Seed>(action), first.options));
    // Undo stops at the first board, as the one before it has a fresh seed too.
    if (window().session().history().board_number() == 0) window().session().redo();
    act();
    ASSERT_TRUE(action % 100 != 0 || read_plan(write_plan(plan()), "plan") == plan()) << action;
  }
  EXPECT_GT(changes, kMonkeyActions / 20);

  window().setUpdatesEnabled(false);
  const Plan last = plan();
  int undone = 0;
  board().setFocus();
  for (; window().session().history().board_number() > 0 && plan() != first; ++undone) press("Ctrl+Z");
  EXPECT_TRUE(plan() == first);
  press("Ctrl+Y", undone);
  EXPECT_TRUE(plan() == last);
}

INSTANTIATE_TEST_SUITE_P(RuleSets, Monkey, testing::ValuesIn(rule_set_ids()));

}  // namespace
}  // namespace terrain::test
