#pragma once

#include <QKeyEvent>
#include <optional>

#include "app/window/board/handles.h"
#include "core/board/board.h"

namespace terrain {

class BoardView;

/// What lies under the pointer. Of a handle, a card, a piece, a crossing, a zone, a route and the shore, only the
/// uppermost is set.
struct Target {
  /// Empty off the table.
  std::optional<Point> place;
  std::optional<Square> square;
  /// The card there, if it is face down or a click may choose it.
  std::optional<Square> card;
  std::optional<Id> piece;
  const Crossing* crossing = nullptr;
  const Route* route = nullptr;
  std::optional<std::size_t> objective;
  /// A zone whose dashed border is there.
  std::optional<std::size_t> zone;
  bool is_shore = false;
  bool is_wind = false;
  /// A handle of the selection, which may lie off the table.
  std::optional<Grip> grip;
  /// Shift or Ctrl is held, so a click adds to the selection.
  bool extends = false;
};
/// The pointer's way since the button went down, on the table.
struct Drag {
  Point start;
  Point now;

  [[nodiscard]] Point shift() const { return now - start; }
};

/// An arrow moves a thing by the small step, and with Ctrl by the large one.
inline constexpr Inches kSmallStep = 0.5;
inline constexpr Inches kLargeStep = 3;

/// Works one type of thing on the board, by mouse and by keyboard. The view offers each press, click, key and hint to
/// its tools in turn, until one takes it. A tool shows its work through the view's highlights.
class Tool {
 public:
  explicit Tool(BoardView& board_view) : view(board_view) {}
  Q_DISABLE_COPY_MOVE(Tool)
  virtual ~Tool() = default;

  /// Returns true to take hold of what is there, and so to be given any drag and drop that follow.
  virtual bool press(const Target& target, Point at) = 0;
  virtual void drag(const Drag& drag) = 0;
  virtual void drop(const Drag& /*drag*/) {}
  /// Forgets a press or a drag that will have no drop.
  virtual void let_go() {}
  /// `where` is on the screen. Returns false for a target that is not this tool's.
  virtual bool click(const Target& /*target*/, const QPoint& /*where*/) { return false; }
  /// `way` is that of an arrow key, on the table. Returns false for a key that is not this tool's.
  virtual bool press_key(const QKeyEvent& /*event*/, std::optional<Point> /*way*/) { return false; }
  /// What a click or a drag would do, or nothing for a target that is not this tool's.
  [[nodiscard]] virtual QString hint(const Target& target) const = 0;

 protected:
  /// Ctrl+Enter accepts a suggestion, so it does not count.
  static bool is_enter(const QKeyEvent& event) {
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) &&
           !event.modifiers().testFlag(Qt::ControlModifier);
  }

  BoardView& view;
};

}  // namespace terrain
