#include "app/window/board/tools.h"

#include "app/render/paint/paths.h"
#include "core/placement/routes_and_shore/route_shaping.h"

namespace terrain {
namespace {

class RouteTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point at) override {
    held_ = {};
    // A bend that is on show is taken before the line itself.
    if (const Route* selected = selection.route()) {
      grip_ = bends_of(*selected).at(nearest_bend(*selected, at));
      if (distance(grip_, at) < 1.3 * target.text_size) held_ = selected->id;
    }
    if (held_ == Id{} && target.route != nullptr) {
      held_ = target.route->id;
      grip_ = nearest_on_line(*target.route->points, at);
    }
    return held_ != Id{};
  }

  void drag(const Drag& drag) override {
    const auto [bent, bend] = with_bend(*board().find_route(held_), grip_);
    selection.hold(RouteBend{held_, bend});
    highlights.dragged_route = with_bend_moved(bent, bend, bends_of(bent).at(bend) + drag.shift(), board());
  }

  void drop(const Drag& drag) override {
    const Id id = held_;
    const auto [bent, bend] = with_bend(*board().find_route(id), grip_);
    emit requests.asked(MoveBend{id, grip_, bends_of(bent).at(bend) + drag.shift()}, Motion::Instant);
    selection.select(RouteBend{id, bend});
  }

  void let_go() override {
    held_ = {};
    highlights.dragged_route.reset();
  }

  bool click(const Target& target) override {
    if (const Route* route = held_ != Id{} ? board().find_route(held_) : target.route) {
      if (held_ != Id{}) selection.set_last_place(grip_);
      selection.select(RouteBend{route->id, nearest_bend(*route, selection.last_place())});
      emit requests.clicked_to_edit();
      return true;
    }
    if (target.crossing == nullptr) return false;
    selection.select({});
    emit requests.crossing_menu_asked(StepKey(target.crossing->key), selection.last_place());
    return true;
  }

  bool press_key(const QKeyEvent& event, std::optional<Point> way) override {
    const Route* route = selection.route();
    if (route == nullptr) return false;
    if (way) {
      step_or_move(*route, *way, event);
    } else if (is_enter(event)) {
      selection.set_last_place(selection.bend());
      emit requests.menu_asked(BoardMenu::Route, selection.bend());
    }
    return way || is_enter(event);
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    if (target.crossing != nullptr) return QObject::tr("Click to change this crossing");
    return target.route != nullptr
               ? QObject::tr("Click to select the %1, or drag to bend it").arg(to_qt(target.route->kind->id))
               : "";
  }

 private:
  void step_or_move(const Route& route, Point way, const QKeyEvent& event) {
    const Id id = route.id;
    const Point from = selection.bend();
    if (moves(event)) {
      // An end steps right off the edge, which would otherwise draw it back.
      const Point far = from + way * kLargeStep;
      const bool leaves_edge =
          !board().land.box().grown(-0.1).contains(from) && board().land.box().grown(-0.1).contains(far);
      emit requests.asked(
          MoveBend{id, from,
                   event.modifiers().testFlag(Qt::ControlModifier) || leaves_edge ? far : from + way * kSmallStep},
          Motion::Instant);
      return;
    }
    const Polyline bends = bends_of(route);
    const std::size_t now = nearest_bend(route, from);
    const auto lead = [&](std::size_t bend) { return dot(bends[bend] - from, way); };
    const std::size_t before = now > 0 ? now - 1 : now;
    const std::size_t next = std::min(now + 1, bends.size() - 1);
    selection.select(RouteBend{id, lead(next) >= lead(before) ? next : before});
  }

  /// The route that the last press took hold of, if any, and the place on it.
  Id held_{};
  Point grip_;
};

}  // namespace

std::unique_ptr<Tool> new_route_tool(const ToolContext& context) { return std::make_unique<RouteTool>(context); }

}  // namespace terrain
