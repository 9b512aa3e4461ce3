#include "app/window/panels/table_mode/modes.h"

#include <QTimer>
#include <utility>

#include "app/window/kit/menu_items.h"
#include "app/window/kit/on_event.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

Modes::Modes(WindowParts& parts, QMenu& view_menu) : parts_(parts), view_menu_(view_menu) {
  const Session& session = parts.session;
  view_menu.addSeparator();
  QAction* toggle = add_command(view_menu, tr("Ta&ble mode, for a television"), {Qt::Key_F11}, [this] {
    set_entered(mode() == Mode::Planning ? std::vector{Mode::Planning, Mode::Table} : std::vector{Mode::Planning});
  });
  parts.commands.table_mode = toggle;
  toggle->setCheckable(true);
  toggle->setIconText(tr("Leave"));
  const auto has_walk = [&session] {
    const Board& laid = session.plan().board;
    return !session.status().next && (!laid.pieces.empty() || !laid.routes.empty() || laid.coast);
  };
  parts.commands.walk = add_command(
      view_menu, tr("Set-up &walk"), {Qt::Key_W}, [this] { start_walk(); },
      {.enabled = has_walk, .tip = tr("Lay the table piece by piece, with each one’s place in large type")});
  connect(&session, &Session::changed, this, [this] {
    if (mode() == Mode::Walk) leave();
  });
  parts.board.installEventFilter(this);
  on_event(parts.window, QEvent::Resize, [this] { restore_size(); });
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
  for (const QAction* menu : parts_.window.menuBar()->actions()) table << menu->menu()->actions();

  table.removeAll(parts_.commands.next);
  // During the game Space draws a card, and leaves the walk to its button.
  table << new_keys({Qt::Key_Space},
                    [this] { in_play(parts_.plan()).empty() ? go_on() : parts_.commands.next->trigger(); });

  QList<QAction*>& walking = commands_[Mode::Walk];
  walking << view_menu_.actions() << harmless;
  walking.removeAll(parts_.commands.tape);
  walking << new_keys({Qt::Key_Space, Qt::Key_Right, Qt::Key_Down}, [this] { go_on(); })
          << new_keys({Qt::Key_Backspace, Qt::Key_Left, Qt::Key_Up}, [this] { go_back(); })
          << new_keys({Qt::Key_Escape}, [this] { leave(); });
}

void Modes::go_on() {
  if (mode() == Mode::Walk) {
    walk_to(stop_ + 1);
  } else if (parts_.session.status().phase == Phase::Ready && parts_.commands.walk->isEnabled()) {
    start_walk();
  } else {
    parts_.commands.next->trigger();
  }
}

void Modes::go_back() {
  if (mode() != Mode::Walk) {
    parts_.commands.back->trigger();
  } else if (stop_ > 0) {
    walk_to(stop_ - 1);
  }
}

void Modes::leave() {
  if (entered_.size() > 1) set_entered({entered_.begin(), entered_.end() - 1});
}

void Modes::start_walk() {
  if (mode() != Mode::Walk) {
    parts_.commands.tape->setChecked(false);
    parts_.selection.select({});
    std::vector<Mode> entered = entered_;
    entered.push_back(Mode::Walk);
    stops_ = measurements_of(parts_.plan().board);
    stop_ = 0;
    set_entered(std::move(entered));
  }
  walk_to(0);
}

void Modes::walk_to(std::size_t stop) {
  if (stop >= stops_.size()) {
    leave();
    return;
  }
  stop_ = stop;
  parts_.board.set_spotlight(stops_[stop]);
  emit changed();
}

void Modes::set_entered(std::vector<Mode> entered) {
  const Mode left = mode();
  for (QAction* action : commands_[left]) parts_.window.removeAction(action);
  entered_ = std::move(entered);
  parts_.window.addActions(commands_[mode()]);
  if (left == Mode::Walk) parts_.board.set_spotlight(std::nullopt);
  if (left == Mode::Planning || mode() == Mode::Planning) show_table_screen(mode() != Mode::Planning);
  parts_.commands.table_mode->setChecked(mode() != Mode::Planning);
  parts_.board.setFocus();
  emit changed();
}

void Modes::show_table_screen(bool is_shown) {
  // The planning parts are never on show in large type, at which they would not fit.
  if (!is_shown) parts_.commands.set_large_text(false);
  for (QWidget* part : planning_parts_) part->setVisible(!is_shown);
  parts_.board.set_shows_scores(!is_shown);
  if (is_shown) parts_.commands.set_large_text(true);
  if (is_shown) plain_size_ = parts_.window.isMaximized() ? QSize() : parts_.window.size();
  // A maximised window keeps that flag beside the other, and so goes back to being maximised.
  parts_.window.setWindowState(Qt::WindowStates(parts_.window.windowState()).setFlag(Qt::WindowFullScreen, is_shown));
}

void Modes::restore_size() {
  if (mode() != Mode::Planning || parts_.window.size().expandedTo(plain_size_) != plain_size_) return;
  QTimer::singleShot(0, this, [this, size = std::exchange(plain_size_, {})] {
    if (parts_.window.windowState() == Qt::WindowNoState) parts_.window.resize(size);
  });
}

bool Modes::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  return mode() == Mode::Walk &&
         (type == QEvent::KeyPress || type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick ||
          type == QEvent::MouseMove || type == QEvent::ContextMenu);
}

}  // namespace terrain
