#include "app/window/board/tools.h"

#include "app/render/paint/paths.h"
#include "app/window/board/board_view.h"

namespace terrain {

void TapeTool::set_measuring(bool measuring) {
  const Board& board = view.board();
  const Piece* piece = view.selected_piece();
  const Point start = piece != nullptr ? piece->centre : view.last_place();
  view.highlights().tape.reset();
  if (measuring) view.highlights().tape = {start, board.table().nearest(start + Point{2 * kLargeStep, 0})};
}

bool TapeTool::press(const Target& /*target*/, Point at) {
  if (view.highlights().tape) drag({at, at});
  return view.highlights().tape.has_value();
}

void TapeTool::drag(const Drag& drag) {
  const Box table = view.board().table();
  view.highlights().tape = {table.nearest(drag.start), table.nearest(drag.now)};
}

bool TapeTool::press_key(const QKeyEvent& event, std::optional<Point> way) {
  std::optional<std::pair<Point, Point>>& tape = view.highlights().tape;
  if (!tape) return false;
  auto& [from, to] = *tape;
  if (way) {
    to = view.board().table().nearest(
        to +
        *way * (event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ? kLargeStep : kSmallStep));
  } else if (is_enter(event)) {
    from = to;
  } else {
    if (event.key() == Qt::Key_Escape) emit view.measuring_ended();
    return event.key() == Qt::Key_Escape;
  }
  emit view.hinted(QObject::tr("The tape reads %1").arg(to_qt(view.board().unit.length_text(distance(from, to)))));
  return true;
}

QString TapeTool::hint(const Target& /*target*/) const {
  return view.highlights().tape
             ? QObject::tr(
                   "Drag to measure, or move the end with the arrows and press Enter to start from there; Esc ends")
             : "";
}

}  // namespace terrain
