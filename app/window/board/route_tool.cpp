#include "app/window/board/tools.h"

#include "app/render/paint/paths.h"
#include "app/window/board/board_view.h"
#include "app/window/kit/theme.h"
#include "core/placement/route_shaping.h"

namespace terrain {

bool RouteTool::press(const Target& target, Point at) {
  held_ = {};
  // A bend that is on show is taken before the line itself.
  if (const Route* selected = view.selected_route()) {
    grip_ = bends_of(*selected).at(nearest_bend(*selected, at));
    if (distance(grip_, at) * view.viewport().pixels_per_inch < 1.3 * em(view)) held_ = selected->id;
  }
  if (held_ == Id{} && target.route != nullptr) {
    held_ = target.route->id;
    grip_ = nearest_on_line(*target.route->points, at);
  }
  return held_ != Id{};
}

void RouteTool::drag(const Drag& drag) {
  const auto [bent, bend] = with_bend(*view.board().find_route(held_), grip_);
  view.highlights().selection = RouteBend{held_, bend};
  view.highlights().also_selected.clear();
  view.highlights().dragged_route = with_bend_moved(bent, bend, bends_of(bent).at(bend) + drag.shift(), view.board());
}

void RouteTool::drop(const Drag& drag) {
  const Id id = held_;
  const auto [bent, bend] = with_bend(*view.board().find_route(id), grip_);
  emit view.asked(MoveBend{id, grip_, bends_of(bent).at(bend) + drag.shift()}, Motion::Instant);
  view.select(RouteBend{id, bend});
}

void RouteTool::let_go() {
  held_ = {};
  view.highlights().dragged_route.reset();
}

bool RouteTool::click(const Target& target, const QPoint& where) {
  if (const Route* route = held_ != Id{} ? view.board().find_route(held_) : target.route) {
    if (held_ != Id{}) view.set_last_place(grip_);
    view.select(RouteBend{route->id, nearest_bend(*route, view.last_place())});
    emit view.clicked_to_edit();
    return true;
  }
  if (target.crossing == nullptr) return false;
  view.select({});
  emit view.crossing_menu_asked(StepKey(target.crossing->key), where);
  return true;
}

bool RouteTool::press_key(const QKeyEvent& event, std::optional<Point> way) {
  const Route* route = view.selected_route();
  if (route == nullptr) return false;
  if (way) {
    step_or_move(*route, *way, event.modifiers());
  } else if (is_enter(event)) {
    view.set_last_place(view.selected_bend());
    emit view.route_menu_asked(view.on_screen(Box{}.moved(view.selected_bend())).center());
  }
  return way || is_enter(event);
}

void RouteTool::step_or_move(const Route& route, Point way, Qt::KeyboardModifiers modifiers) {
  const Id id = route.id;
  const Point from = view.selected_bend();
  if (modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
    // An end steps right off the edge, which would otherwise draw it back.
    const Point far = from + way * kLargeStep;
    const bool leaves_edge =
        !view.board().land.box().grown(-0.1).contains(from) && view.board().land.box().grown(-0.1).contains(far);
    emit view.asked(
        MoveBend{id, from, modifiers.testFlag(Qt::ControlModifier) || leaves_edge ? far : from + way * kSmallStep},
        Motion::Instant);
    return;
  }
  const Polyline bends = bends_of(route);
  const std::size_t now = nearest_bend(route, from);
  const auto lead = [&](std::size_t bend) { return dot(bends[bend] - from, way); };
  const std::size_t before = now > 0 ? now - 1 : now;
  const std::size_t next = std::min(now + 1, bends.size() - 1);
  view.select(RouteBend{id, lead(next) >= lead(before) ? next : before});
}

QString RouteTool::hint(const Target& target) const {
  if (target.crossing != nullptr) return QObject::tr("Click to change this crossing");
  return target.route != nullptr
             ? QObject::tr("Click to select the %1, or drag to bend it").arg(to_qt(target.route->kind->id))
             : "";
}

}  // namespace terrain
