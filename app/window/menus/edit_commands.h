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

/// The Edit menu, and the menus of crossings, objectives and the shore.
class EditCommands : public QObject {
  Q_OBJECT

 public:
  EditCommands(Session& session, Editor& editor, Preferences& preferences, FileCommands& files, BoardView& board,
               QMenu& menu);

  void edit_markers();

  QAction* undo = nullptr;
  QAction* redo = nullptr;
  std::unique_ptr<PieceCommands> pieces;
  std::unique_ptr<RouteCommands> routes;

 signals:
  /// For the status bar.
  void done(const QString& what);

 private:
  void add_clipboard(QMenu& menu, FileCommands& files);

  void add_routes(QMenu& menu);
  void add_board_commands(QMenu& menu);
  void connect_board();
  void refresh();

  Session& session_;
  BoardView& board_;
  QMenu* routes_menu_ = nullptr;
  QMenu* coast_menu_ = nullptr;
  QMenu* wind_menu_ = nullptr;
  /// A menu for each kind of route, shown for the rule sets that have it.
  std::map<std::string, QMenu*> route_menus_;
};

}  // namespace terrain
