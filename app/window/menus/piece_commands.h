#pragma once

#include <QMenu>

#include "app/window/menus/editor.h"

namespace terrain {

/// What can be done to the selected square or pieces, and the menu that a right click offers of it.
class PieceCommands : public QObject {
  Q_OBJECT

 public:
  PieceCommands(Session& session, Editor& editor, BoardView& board, QMenu& edit_menu);

  /// Adds those of its commands that apply to the selection.
  void fill_menu(QMenu& menu) const;

  QAction* add = nullptr;
  QAction* turn_right = nullptr;
  QAction* smaller = nullptr;
  QAction* larger = nullptr;
  QAction* duplicate = nullptr;
  QAction* remove = nullptr;
  QAction* lock = nullptr;

 private:
  void add_adjustments(QMenu& menu);
  void add_settings(QMenu& menu);
  void add_selecting(QMenu& menu);
  /// Does to each selected piece what `action_for` gives, as one change.
  void apply_to_each(const std::function<Action(const Piece&)>& action_for, Motion motion = Motion::Instant);
  void turn(double steps);
  void resize(double factor);
  void remove_selection();
  void toggle_hill();
  void toggle_lock();
  void pop_up(const QPoint& where);
  void refresh();

  Session& session_;
  Editor& editor_;
  BoardView& board_;
  QMenu* selected_menu_ = nullptr;
  QAction* choose_ = nullptr;
  QAction* turn_left_ = nullptr;
  QAction* type_ = nullptr;
  QAction* hill_ = nullptr;
  QAction* carry_ = nullptr;
  QAction* gather_ = nullptr;
  QAction* reroll_ = nullptr;
  QAction* rename_ = nullptr;
  QAction* blocks_ = nullptr;
};

}  // namespace terrain
