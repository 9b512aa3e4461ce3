#pragma once

#include <QAction>
#include <QMenu>
#include <QObject>
#include <map>
#include <memory>
#include "app/window/board/board_view.h"
#include "app/window/dialogs/files/file_commands.h"
#include "app/window/menus/piece_commands.h"
#include "app/window/menus/route_commands.h"

namespace terrain {

/// The Edit menu, and the menus that a click on a route or a crossing opens.
class EditCommands : public QObject {
  Q_OBJECT

 public:
  EditCommands(Session& session, SuggestionModel& suggestion_model, Preferences& preferences, FileCommands& files,
               BoardView& board, QMenu& menu);

  QAction* undo = nullptr;
  QAction* redo = nullptr;

 signals:
  /// For the status bar.
  void done(const QString& what);

 private:
  void add_clipboard(QMenu& menu, FileCommands& files);

  void add_board_commands(QMenu& menu);
  void edit_markers();
  void connect_board();
  QMenu& pop_up_menu();
  void refresh();

  Session& session_;
  BoardView& board_;
  std::unique_ptr<PieceCommands> pieces_;
  std::unique_ptr<RouteCommands> routes_;
  QMenu* drawing_ = nullptr;
  /// A menu for each kind of route, shown for the rule sets that have it.
  std::map<std::string, QMenu*> route_menus_;
};

}  // namespace terrain
