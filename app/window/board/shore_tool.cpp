#include "app/window/board/tools.h"

#include "core/placement/shore_shaping.h"

namespace terrain {

bool ShoreTool::press(const Target& target, Point /*at*/) { return target.is_shore; }

void ShoreTool::drag(const Drag& drag) {
  highlights.dragged_lines = {Shore(with_shore_moved(board(), drag.start, drag.now), board().table()).line()};
  if (board().land.box().contains(drag.now) && board().table() != board().land.box())
    emit requests.hinted(QObject::tr("The squares stay dry. For more sea, give it more room under Options"));
}

void ShoreTool::drop(const Drag& drag) { emit requests.asked(MoveShore{drag.start, drag.now}, Motion::Instant); }

void ShoreTool::let_go() { highlights.dragged_lines.clear(); }

void ShoreTool::select_near(Point place) {
  const Polyline handles = selection.shore_handles();
  const auto nearest = std::ranges::min_element(handles, {}, [place](Point handle) { return distance(handle, place); });
  selection.select(ShoreHandle{static_cast<std::size_t>(nearest - handles.begin())});
}

bool ShoreTool::click(const Target& target) {
  if (!target.is_shore) return false;
  select_near(target.place.value_or(Point{}));
  emit requests.clicked_to_edit();
  return true;
}

bool ShoreTool::press_key(const QKeyEvent& event, std::optional<Point> way) {
  const std::optional<ShoreHandle> handle = selected_as<ShoreHandle>(selection.current());
  if (!handle) return false;
  const Polyline handles = selection.shore_handles();
  const Point held = handles.at(handle->index);
  if (way && moves(event)) {
    emit requests.asked(MoveShore{held, held + (*way * step_of(event))}, Motion::Instant);
  } else if (way) {
    select_near(held + (*way * (distance(handles.front(), handles.back()) / static_cast<double>(handles.size() - 1))));
  } else if (is_enter(event)) {
    emit requests.menu_asked(BoardMenu::Shore, held);
  }
  return way || is_enter(event);
}

QString ShoreTool::hint(const Target& target) const {
  return target.is_shore ? QObject::tr("Drag to shape the shore, or click for another coast") : "";
}

}  // namespace terrain
