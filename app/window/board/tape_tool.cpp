#include "app/window/board/tools.h"

#include "app/render/paint/paths.h"

namespace terrain {

void TapeTool::set_measuring(bool measuring) {
  const Piece* piece = selection.piece();
  const Point start = piece != nullptr ? piece->centre : selection.last_place();
  highlights.tape.reset();
  if (measuring) highlights.tape = {start, board().table().nearest(start + Point{2 * kLargeStep, 0})};
}

bool TapeTool::press(const Target& /*target*/, Point at) {
  if (highlights.tape) drag({at, at});
  return highlights.tape.has_value();
}

void TapeTool::drag(const Drag& drag) {
  const Box table = board().table();
  highlights.tape = {table.nearest(drag.start), table.nearest(drag.now)};
}

bool TapeTool::press_key(const QKeyEvent& event, std::optional<Point> way) {
  std::optional<std::pair<Point, Point>>& tape = highlights.tape;
  if (!tape) return false;
  auto& [from, to] = *tape;
  if (way) {
    to = board().table().nearest(to + *way * (moves(event) ? kLargeStep : kSmallStep));
  } else if (is_enter(event)) {
    from = to;
  } else {
    if (event.key() == Qt::Key_Escape) emit requests.measuring_ended();
    return event.key() == Qt::Key_Escape;
  }
  emit requests.hinted(QObject::tr("The tape reads %1").arg(to_qt(board().unit.length_text(distance(from, to)))));
  return true;
}

QString TapeTool::hint(const Target& /*target*/) const {
  return highlights.tape
             ? QObject::tr(
                   "Drag to measure, or move the end with the arrows and press Enter to start from there; Esc ends")
             : "";
}

}  // namespace terrain
