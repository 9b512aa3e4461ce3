#include "app/window/table_mode/table_mode.h"

#include "app/window/commands/command.h"

namespace terrain {

TableMode::TableMode(const Session& session, ViewCommands& view, QMenu& menu, QMainWindow& window)
    : view_(view), window_(window) {
  menu.addSeparator();
  toggle = add_command(menu, tr("Ta&ble mode"), {Qt::Key_F11}, [] {});
  toggle->setCheckable(true);
  toggle->setIconText(tr("Leave"));
  connect(toggle, &QAction::toggled, this, &TableMode::apply);
  QAction* walk = add_command(menu, tr("Set-up &walk"), {Qt::Key_W}, [this] {
    toggle->setChecked(true);
    panel_->start_walk();
  });
  const auto refresh = [walk, &session] {
    walk->setEnabled(!session.assessment().next && !session.plan().board.pieces.empty());
  };
  connect(&session, &Session::changed, this, refresh);
  refresh();
}

void TableMode::set_parts(TablePanel& panel, QList<QWidget*> usual) {
  panel_ = &panel;
  usual_ = std::move(usual);
  panel.hide();
}

void TableMode::back_out() {
  if (!panel_->end_walk()) toggle->setChecked(false);
}

void TableMode::apply(bool on) {
  for (QWidget* part : usual_) part->setVisible(!on);
  panel_->setVisible(on);
  view_.set_large(on);
  if (on) usual_state_ = window_.windowState();
  window_.setWindowState(on ? Qt::WindowFullScreen : usual_state_);
}

}  // namespace terrain
