#pragma once

#include <QMainWindow>
#include <QMenu>
#include "app/window/commands/view_commands.h"
#include "app/window/table_mode/table_panel.h"

namespace terrain {

/// F11: the whole screen for the board, the card or die, and the scores.
class TableMode : public QObject {
  Q_OBJECT

 public:
  TableMode(const Session& session, ViewCommands& view, QMenu& menu, QMainWindow& window);

  /// `usual` are the parts of the window that make way for the panel.
  void set_parts(TablePanel& panel, QList<QWidget*> usual);
  /// Ends the walk, or failing that the mode.
  void back_out();

  QAction* toggle = nullptr;

 private:
  void apply(bool on);

  ViewCommands& view_;
  QMainWindow& window_;
  TablePanel* panel_ = nullptr;
  QList<QWidget*> usual_;
  Qt::WindowStates usual_state_;
};

}  // namespace terrain
