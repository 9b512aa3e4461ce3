#pragma once

#include <QMenu>
#include <QObject>
#include "app/window/board/board_view.h"
#include "app/window/state/session.h"

namespace terrain {

/// Drawing and shaping roads and rivers, and the menu that a right click on one opens.
class RouteCommands : public QObject {
  Q_OBJECT

 public:
  /// `shared` are the commands that act on any selection, such as Lock.
  RouteCommands(Session& session, BoardView& board, QMenu& menu, QList<QAction*> shared);

  QAction* add_bend = nullptr;
  QAction* remove = nullptr;

 private:
  void add_route(const std::string& kind);
  void add_bend_at(Point at);
  /// Halfway from the selected bend to the next.
  [[nodiscard]] Point place_for_bend() const;
  void pop_up(const QPoint& where);
  void refresh();

  Session& session_;
  BoardView& board_;
  QList<QAction*> shared_;
  std::map<std::string, QAction*> adding_;
};

}  // namespace terrain
