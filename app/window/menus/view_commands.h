#pragma once

#include <QMenu>
#include <QObject>

#include "app/window/board/board_view.h"

namespace terrain {

/// The View menu. It also keeps the window's text in proportion to the window.
class ViewCommands : public QObject {
  Q_OBJECT

 public:
  ViewCommands(Preferences& preferences, Animator& animator, BoardView& board, QMenu& menu, QWidget& window);

  /// Table mode has larger text.
  void set_large(bool large);

  QAction* turn_view = nullptr;
  QAction* tape = nullptr;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void add_camera(BoardView& board, QMenu& menu);
  void restyle();

  Preferences& preferences_;
  QWidget& window_;
  bool desktop_is_dark_;
  bool is_large_ = false;
  std::pair<bool, int> style_;
};

}  // namespace terrain
