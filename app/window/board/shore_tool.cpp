#include "app/window/board/tools.h"

#include "app/window/board/board_view.h"
#include "core/placement/shore_shaping.h"

namespace terrain {

bool ShoreTool::press(const Target& target, Point /*at*/) { return target.is_shore; }

void ShoreTool::drag(const Drag& drag) {
  const Board& board = view.board();
  view.highlights().dragged_lines = {Shore(with_shore_moved(board, drag.start, drag.now), board.table()).line()};
  if (board.land.box().contains(drag.now) && board.table() != board.land.box())
    emit view.hinted(QObject::tr("The squares stay dry. For more sea, give it more room under Options"));
}

void ShoreTool::drop(const Drag& drag) { emit view.asked(MoveShore{drag.start, drag.now}, Motion::Instant); }

void ShoreTool::let_go() { view.highlights().dragged_lines.clear(); }

void ShoreTool::select_near(Point place) {
  const Polyline handles = view.shore_handles();
  const auto nearest = std::ranges::min_element(handles, {}, [place](Point handle) { return distance(handle, place); });
  view.select(ShoreHandle{static_cast<std::size_t>(nearest - handles.begin())});
}

bool ShoreTool::click(const Target& target, const QPoint& /*where*/) {
  if (!target.is_shore) return false;
  select_near(target.place.value_or(Point{}));
  emit view.clicked_to_edit();
  return true;
}

bool ShoreTool::press_key(const QKeyEvent& event, std::optional<Point> way) {
  const std::optional<ShoreHandle> handle = selected_as<ShoreHandle>(view.highlights().selection);
  if (!handle) return false;
  const Polyline handles = view.shore_handles();
  const Point held = handles.at(handle->index);
  if (way && event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
    emit view.asked(
        MoveShore{held, held + (*way * (event.modifiers().testFlag(Qt::ShiftModifier) ? kSmallStep : kLargeStep))},
        Motion::Instant);
  } else if (way) {
    select_near(held + (*way * (distance(handles.front(), handles.back()) / static_cast<double>(handles.size() - 1))));
  } else if (is_enter(event)) {
    emit view.shore_menu_asked(view.on_screen(Box{}.moved(held)).center());
  }
  return way || is_enter(event);
}

QString ShoreTool::hint(const Target& target) const {
  return target.is_shore ? QObject::tr("Drag to shape the shore, or click for another coast") : "";
}

}  // namespace terrain
