#include "app/window/panels/table_mode/modes.h"

#include <QMenuBar>
#include <QTimer>
#include <utility>

#include "app/window/kit/menu_items.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

Modes::Modes(const Session& session, const Commands& steps, BoardView& board, QMenu& view_menu, QMainWindow& window)
    : session_(session), steps_(steps), board_(board), view_menu_(view_menu), window_(window) {
  view_menu.addSeparator();
  toggle = add_command(view_menu, tr("Ta&ble mode, for a television"), {Qt::Key_F11}, [this] {
    set_entered(mode() == Mode::Planning ? std::vector{Mode::Planning, Mode::Table} : std::vector{Mode::Planning});
  });
  toggle->setCheckable(true);
  toggle->setIconText(tr("Leave"));
  walk = add_command(view_menu, tr("Set-up &walk"), {Qt::Key_W}, [this] { start_walk(); });
  walk->setToolTip(tr("Lay the table piece by piece, with each one’s place in large type"));
  const auto refresh = [this] {
    walk->setEnabled(!session_.status().next && !measurements_of(session_.plan().board).empty());
    if (mode() == Mode::Walk) leave();
  };
  connect(&session, &Session::changed, this, refresh);
  refresh();
  board.installEventFilter(this);
  window_.installEventFilter(this);
}

QAction* Modes::new_keys(const QList<QKeySequence>& keys, const std::function<void()>& perform) {
  auto* action = new QAction(this);
  action->setShortcuts(keys);
  connect(action, &QAction::triggered, this, perform);
  return action;
}

void Modes::set_parts(const QList<QWidget*>& planning, const QList<QAction*>& harmless) {
  planning_parts_ = planning;

  QList<QAction*>& table = commands_[Mode::Table];
  for (const QAction* menu : window_.menuBar()->actions()) table << menu->menu()->actions();

  table.removeAll(steps_.next);
  // During the game Space draws a card, and leaves the walk to its button.
  table << new_keys({Qt::Key_Space}, [this] { in_play(session_.plan()).empty() ? go_on() : steps_.next->trigger(); });

  QList<QAction*>& walking = commands_[Mode::Walk];
  walking << view_menu_.actions() << harmless;
  walking.removeAll(steps_.tape);
  walking << new_keys({Qt::Key_Space, Qt::Key_Right, Qt::Key_Down}, [this] { go_on(); })
          << new_keys({Qt::Key_Backspace, Qt::Key_Left, Qt::Key_Up}, [this] { go_back(); })
          << new_keys({Qt::Key_Escape}, [this] { leave(); });
}

bool Modes::offers_walk() const {
  return session_.status().phase == Phase::Ready && !measurements_of(session_.plan().board).empty();
}

void Modes::go_on() {
  if (mode() == Mode::Walk) {
    walk_to(stop_ + 1);
  } else if (offers_walk()) {
    start_walk();
  } else {
    steps_.next->trigger();
  }
}

void Modes::go_back() {
  if (mode() != Mode::Walk) {
    steps_.back->trigger();
  } else if (stop_ > 0) {
    walk_to(stop_ - 1);
  }
}

void Modes::leave() {
  if (entered_.size() > 1) set_entered({entered_.begin(), entered_.end() - 1});
}

void Modes::start_walk() {
  if (mode() != Mode::Walk) {
    steps_.tape->setChecked(false);
    board_.selection().select({});
    std::vector<Mode> entered = entered_;
    entered.push_back(Mode::Walk);
    stop_ = 0;
    set_entered(std::move(entered));
  }
  walk_to(0);
}

void Modes::walk_to(std::size_t stop) {
  const std::vector<Measurements> all = measurements_of(session_.plan().board);
  if (stop >= all.size()) {
    leave();
    return;
  }
  stop_ = stop;
  board_.set_spotlight(all[stop]);
  emit changed();
}

void Modes::set_entered(std::vector<Mode> entered) {
  const Mode left = mode();
  for (QAction* action : commands_[left]) window_.removeAction(action);
  entered_ = std::move(entered);
  window_.addActions(commands_[mode()]);
  if (left == Mode::Walk) board_.set_spotlight(std::nullopt);
  if (left == Mode::Planning || mode() == Mode::Planning) show_table_screen(mode() != Mode::Planning);
  toggle->setChecked(mode() != Mode::Planning);
  board_.setFocus();
  emit changed();
}

void Modes::show_table_screen(bool is_shown) {
  // The planning parts are never on show in large type, at which they would not fit.
  if (!is_shown) steps_.set_large_text(false);
  for (QWidget* part : planning_parts_) part->setVisible(!is_shown);
  board_.set_shows_scores(!is_shown);
  if (is_shown) steps_.set_large_text(true);
  if (is_shown) plain_size_ = window_.isMaximized() ? QSize() : window_.size();
  // A maximised window keeps that flag beside the other, and so goes back to being maximised.
  window_.setWindowState(Qt::WindowStates(window_.windowState()).setFlag(Qt::WindowFullScreen, is_shown));
}

void Modes::restore_size() {
  if (mode() != Mode::Planning || window_.size().expandedTo(plain_size_) != plain_size_) return;
  QTimer::singleShot(0, this, [this, size = std::exchange(plain_size_, {})] {
    if (window_.windowState() == Qt::WindowNoState) window_.resize(size);
  });
}

bool Modes::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if (watched == &window_) {
    if (type == QEvent::Resize) restore_size();
    return false;
  }
  return mode() == Mode::Walk &&
         (type == QEvent::KeyPress || type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick ||
          type == QEvent::MouseMove || type == QEvent::ContextMenu);
}

}  // namespace terrain
