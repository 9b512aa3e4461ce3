#pragma once

#include <QAction>
#include <QMenu>
#include <QObject>

#include "app/window/board/board_view.h"
#include "app/window/commands/file_commands.h"

namespace terrain {

/// The Edit menu, and the picker and menus that a click on the board opens.
class EditCommands : public QObject {
  Q_OBJECT

 public:
  EditCommands(Session& session, Advice& advice, Preferences& preferences, FileCommands& files, BoardView& board,
               QMenu& menu);

  QAction* undo = nullptr;
  QAction* redo = nullptr;

 signals:
  /// For the status bar.
  void done(const QString& what);

 private:
  void add_clipboard(QMenu& menu, FileCommands& files);
  void add_square_commands();
  void connect_board();
  QMenu& pop_up_menu();
  void choose_for(Square square);
  void turn_selected(Degrees by);
  void fill_selected(const std::function<Contents(Contents)>& change);
  void refresh();

  Session& session_;
  Advice& advice_;
  BoardView& board_;
  QMenu* square_menu_ = nullptr;
  QAction* choose_ = nullptr;
  QAction* turn_left_ = nullptr;
  QAction* turn_right_ = nullptr;
  QAction* hill_ = nullptr;
  QAction* carry_ = nullptr;
  QAction* clear_ = nullptr;
};

}  // namespace terrain
