#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "app/window/menus/window_parts.h"

namespace terrain {

enum class Mode : std::uint8_t {
  Planning,
  /// The whole screen for the board, the card or die, and the scores.
  Table,
  /// Table mode's screen, lighting one piece at a time. Nothing can change the board.
  Walk,
};

/// Owns the window's mode: which parts are on show, which commands have their keys, and where leaving goes back to.
class Modes : public QObject {
  Q_OBJECT

 public:
  /// Adds its commands to `view_menu`.
  Modes(WindowParts& parts, QMenu& view_menu);

  /// `planning` are the parts that table mode hides. `harmless` are the commands that a walk leaves working,
  /// besides those of the View menu. The menu bar must be complete.
  void set_parts(const QList<QWidget*>& planning, const QList<QAction*>& harmless);

  [[nodiscard]] Mode mode() const { return entered_.back(); }
  /// The pieces of the walk, and the place of the one that it has reached.
  [[nodiscard]] const std::vector<Measurements>& stops() const { return stops_; }
  [[nodiscard]] std::size_t stop() const { return stop_; }

  /// The next piece of the walk, or else the start of the walk, or else the next step.
  void go_on();
  /// The walk's last piece, or else the last step.
  void go_back();
  /// Goes back to the mode that this one was entered from.
  void leave();

 signals:
  void changed();

 protected:
  /// Keeps clicks and keys from the board during a walk.
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QAction* new_keys(const QList<QKeySequence>& keys, const std::function<void()>& perform);
  void start_walk();
  void walk_to(std::size_t stop);
  void set_entered(std::vector<Mode> entered);
  void show_table_screen(bool is_shown);
  /// Under Wayland, Qt may come back from the full screen smaller by the window's frame.
  void restore_size();

  WindowParts& parts_;
  QMenu& view_menu_;
  QList<QWidget*> planning_parts_;
  /// With the menu bar hidden, a command's keys work only while it is added to the window itself.
  std::map<Mode, QList<QAction*>> commands_;
  std::vector<Mode> entered_{Mode::Planning};
  std::vector<Measurements> stops_;
  std::size_t stop_ = 0;
  /// The size to go back to from the full screen. Invalid when there is none.
  QSize plain_size_;
};

}  // namespace terrain
