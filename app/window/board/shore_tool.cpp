#include "app/window/board/tools.h"

#include "core/placement/routes_and_shore/shore_shaping.h"

namespace terrain {
namespace {

class ShoreTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point /*at*/) override { return target.is_shore; }

  void drag(const Drag& drag) override {
    highlights.dragged_lines = {Shore(with_shore_moved(board(), drag.start, drag.now), board().table()).line()};
    if (board().land.box().contains(drag.now) && board().table() != board().land.box())
      emit requests.hinted(QObject::tr("The squares stay dry. For more sea, give it more room under Options"));
  }

  void drop(const Drag& drag) override { emit requests.asked(MoveShore{drag.start, drag.now}, Motion::Instant); }

  void let_go() override { highlights.dragged_lines.clear(); }

  bool click(const Target& target) override {
    if (!target.is_shore) return false;
    select_near(target.place.value_or(Point{}));
    emit requests.clicked_to_edit();
    return true;
  }

  bool press_key(const QKeyEvent& event, std::optional<Point> way) override {
    const std::optional<ShoreHandle> handle = selected_as<ShoreHandle>(selection.current());
    if (!handle) return false;
    const Polyline handles = selection.shore_handles();
    const Point held = handles.at(handle->index);
    if (way && moves(event)) {
      emit requests.asked(MoveShore{held, held + (*way * step_of(event))}, Motion::Instant);
    } else if (way) {
      select_near(held +
                  (*way * (distance(handles.front(), handles.back()) / static_cast<double>(handles.size() - 1))));
    } else if (is_enter(event)) {
      emit requests.menu_asked(BoardMenu::Shore, held);
    }
    return way || is_enter(event);
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    return target.is_shore ? QObject::tr("Drag to shape the shore, or click for another coast") : "";
  }

 private:
  void select_near(Point place) {
    const Polyline handles = selection.shore_handles();
    const auto nearest =
        std::ranges::min_element(handles, {}, [place](Point handle) { return distance(handle, place); });
    selection.select(ShoreHandle{static_cast<std::size_t>(nearest - handles.begin())});
  }
};

}  // namespace

std::unique_ptr<Tool> new_shore_tool(const ToolContext& context) { return std::make_unique<ShoreTool>(context); }

}  // namespace terrain
