#pragma once

#include <QMenu>
#include <QObject>

#include "app/window/dialogs/event/event_dialog.h"
#include "app/window/dialogs/export/export_commands.h"
#include "app/window/menus/edit_commands.h"
#include "app/window/menus/menus.h"

namespace terrain {

/// Starts an event, shows its tables, and offers them what is done to the set-up of one.
class EventCommands : public QObject {
  Q_OBJECT

 public:
  EventCommands(Session& session, Preferences& preferences, FileCommands& files, const EditCommands& edits,
                TerrainActions terrain, QMenu& menu, QWidget& window);

  void show_tables();

  QAction* all_tables = nullptr;
  QAction* previous_table = nullptr;
  QAction* next_table = nullptr;

 private:
  void new_event();
  void set_openers();
  std::optional<SetUpScope> ask_scope(const Action& action);
  void refresh();

  Session& session_;
  Preferences& preferences_;
  FileCommands& files_;
  EventTools tools_;
  QWidget& window_;
  QAction* another_ = nullptr;
  /// It is made when it is first needed.
  EventDialog* dialog_ = nullptr;
};

}  // namespace terrain
