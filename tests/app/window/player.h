#pragma once

#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QKeySequence>
#include <functional>
#include <memory>

#include <QVariantMap>
#include "app/window/board/board_view.h"
#include "app/window/shell/main_window.h"
#include "tests/app/scratch.h"
#include "tests/support/boards.h"

namespace terrain::test {

/// Works the real window by keyboard and mouse. Whatever is looked for and is not on show fails the test.
class Player : public testing::Test {
 protected:
  void SetUp() override;

  [[nodiscard]] MainWindow& window() const { return *window_; }
  [[nodiscard]] const Plan& plan() const { return window_->session().plan(); }
  [[nodiscard]] BoardView& board() const;
  [[nodiscard]] const Scratch& scratch() const { return scratch_; }

  /// The window of the manual, which must be on show.
  static QWidget& manual();

  /// Starts the window again, with the settings that it has left.
  void restart();
  /// Starts it from this recovery file. `replies` are for the forms that come back.
  void restart_from(const QByteArray& recovery, const std::vector<std::function<void(QWidget&)>>& replies);
  /// What a kill would leave, once all that is typed has been written.
  [[nodiscard]] static QByteArray recovery_file();
  void type_seed(Seed seed);
  void paste(std::string_view text);

  /// Keys go to the open menu, if there is one.
  void press(const QString& keys, int times = 1);
  static void click(QWidget& widget);
  void click(const QString& button_text) { click(button(button_text)); }
  void click_at(Point place, Qt::KeyboardModifiers modifiers = {});
  void right_click_at(Point place);
  /// Scrolls the palette to the piece of this name.
  [[nodiscard]] QWidget& tile(const QString& name) const;
  void drag_tile(const QString& name, Point to);
  void wait_for_check();
  /// Accepts the suggestion for the scores, and then any for the sides.
  void accept_until_ready();
  /// Keeps a board whose scores are even, whichever side it favours, so that every piece stays in its square.
  void keep_sides();
  /// Clicks in the square, clear of its card and of the middle.
  void click_corner_of(std::string_view square);
  void drag(Point from, Point to);
  void point_at(QWidget& widget);
  /// Triggers an item of the open pop-up menu.
  static void choose(const QString& item);
  /// Goes down from the menu bar, as in {"View", "Theme", "Dark"}.
  void choose_from_menus(const QStringList& items);

  /// Does what opens dialogs, and gives each in turn to one of `replies`.
  static void answering(const std::function<void()>& opening,
                        const std::vector<std::function<void(QWidget&)>>& replies);
  /// Replies for a message box and for a file dialog.
  static std::function<void(QWidget&)> pressing(const QString& button_text, std::string* message = nullptr);
  static std::function<void(QWidget&)> naming(const QString& path);

  /// A reply may not wait for a dialog that it opens, since the next reply is what answers that.
  static std::function<void(QWidget&)> later(const std::function<void(QWidget&)>& reply);

  /// A reply for the export dialog that sets its fields, by their names, and presses Export.
  static std::function<void(QWidget&)> exporting(const QVariantMap& fields);
  /// Exports through the dialogs, and waits for the file.
  void export_as(const QString& product, const QString& name);
  static void wait_for_export();

  [[nodiscard]] QWidget& named(const QString& name) const;
  /// The button whose text starts this way.
  [[nodiscard]] QAbstractButton& button(const QString& text) const;
  /// A label's or a button's text, or else the widget's description for a screen reader.
  [[nodiscard]] std::string reading(const QString& name) const;
  [[nodiscard]] std::string score_of(const QString& half) const { return reading("score-" + half); }
  /// The text of every label and button on show, one to a line.
  [[nodiscard]] std::string words_on_show() const;
  [[nodiscard]] Point middle_of(std::string_view square) const { return plan().board.box_of(at(square)).centre(); }
  [[nodiscard]] Piece piece_at(std::string_view square) const { return *plan().board.pieces_in(at(square)).at(0); }

 private:
  [[nodiscard]] QPoint in_window(Point place) const;

  Scratch scratch_;
  std::unique_ptr<MainWindow> window_;
};

/// Steps boards in a real window until the process is killed. Each plan's title is the time of its last change.
int play_for_ever();

}  // namespace terrain::test
