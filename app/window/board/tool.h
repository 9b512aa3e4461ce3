#pragma once

#include <QKeyEvent>
#include <optional>

#include "app/window/board/board_requests.h"
#include "app/window/board/highlights.h"
#include "app/window/board/selection_model.h"
#include "app/window/board/target.h"

namespace terrain {

/// All that a tool may use.
struct ToolContext {
  const ShownPlan& shown;
  SelectionModel& selection;
  Highlights& highlights;
  BoardRequests& requests;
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

/// Works one type of thing on the board, by mouse and by keyboard. It shows its work through the highlights.
class Tool : protected ToolContext {
 public:
  explicit Tool(const ToolContext& context) : ToolContext(context) {}
  Q_DISABLE_COPY_MOVE(Tool)
  virtual ~Tool() = default;

  /// Returns true to take hold of what is there, and so to be given any drag and drop that follow.
  virtual bool press(const Target& target, Point at) = 0;
  virtual void drag(const Drag& drag) = 0;
  virtual void drop(const Drag& /*drag*/) {}
  /// Forgets a press or a drag that will have no drop.
  virtual void let_go() {}
  /// Returns false for a target that is not this tool's.
  virtual bool click(const Target& /*target*/) { return false; }
  /// `way` is that of an arrow key, on the table. Returns false for a key that is not this tool's.
  virtual bool press_key(const QKeyEvent& /*event*/, std::optional<Point> /*way*/) { return false; }
  /// What a click or a drag would do, or nothing for a target that is not this tool's.
  [[nodiscard]] virtual QString hint(const Target& target) const = 0;

 protected:
  [[nodiscard]] const Board& board() const { return shown.board(); }
  /// Ctrl+Enter accepts a suggestion, so it does not count.
  static bool is_enter(const QKeyEvent& event) {
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) &&
           !event.modifiers().testFlag(Qt::ControlModifier);
  }
  /// With Shift or Ctrl, an arrow moves a thing and not the selection.
  static bool moves(const QKeyEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
  }
  static Inches step_of(const QKeyEvent& event) {
    return event.modifiers().testFlag(Qt::ShiftModifier) ? kSmallStep : kLargeStep;
  }
};

}  // namespace terrain
