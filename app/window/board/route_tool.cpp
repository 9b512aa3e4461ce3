#include "app/window/board/tool.h"

#include "app/render/paint/paths.h"
#include "core/placement/routes_and_shore/route_shaping.h"

namespace terrain {
namespace {

class RouteTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point /*at*/) override {
    held_ = target.route != nullptr ? target.route->id : Id{};
    grip_ = target.on_route;
    return target.route != nullptr;
  }

  void drag(const Drag& drag) override {
    const auto [bent, bend] = with_bend(*board().find_route(held_), grip_);
    selection.hold(RouteBend{held_, bend});
    highlights.dragged.route = with_bend_moved(bent, bend, bends_of(bent).at(bend) + drag.shift(), board());
    highlights.dragged.drop = MoveBend{held_, grip_, bends_of(bent).at(bend) + drag.shift()};
  }

  void drop(const Drag& drag) override {
    const auto [bent, bend] = with_bend(*board().find_route(held_), grip_);
    emit requests.asked(MoveBend{held_, grip_, bends_of(bent).at(bend) + drag.shift()});
    selection.select(RouteBend{held_, bend});
  }

  bool click(const Target& target) override {
    if (target.route != nullptr) {
      selection.set_last_place(target.on_route);
      selection.select(RouteBend{target.route->id, nearest_bend(*target.route, target.on_route)});
      emit requests.clicked_to_edit();
    } else if (target.crossing != nullptr) {
      selection.select({});
      emit requests.menu_asked(target, selection.last_place());
    }
    return target.route != nullptr || target.crossing != nullptr;
  }

  bool press_key(const BoardKey& key) override {
    const Route* route = selection.route();
    if (route == nullptr) return false;
    if (key.way) {
      step_or_move(*route, *key.way, key);
    } else if (key.is_enter) {
      selection.set_last_place(selection.bend());
      emit requests.menu_asked({}, selection.bend());
    }
    return key.way || key.is_enter;
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    if (target.crossing != nullptr) return tr("Click to change this crossing");
    return target.route != nullptr ? tr("Click to select the %1, or drag to bend it").arg(to_qt(target.route->kind->id))
                                   : "";
  }

 private:
  void step_or_move(const Route& route, Point way, const BoardKey& key) {
    const Id id = route.id;
    const Point from = selection.bend();
    if (key.moves()) {
      // An end steps right off the edge, which would otherwise draw it back.
      const Point far = from + way * kLargeStep;
      const bool leaves_edge =
          !board().land.box().grown(-0.1).contains(from) && board().land.box().grown(-0.1).contains(far);
      const bool goes_far = key.is_large || leaves_edge;
      emit requests.asked(MoveBend{id, from, goes_far ? far : from + way * kSmallStep});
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
