#include "app/window/board/tool.h"

#include "core/placement/routes_and_shore/shore_shaping.h"

namespace terrain {
namespace {

class ShoreTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point /*at*/) override { return target.is_shore; }

  void drag(const Drag& drag) override {
    highlights.dragged.lines = {Shore(with_shore_moved(board(), drag.start, drag.now), board().table()).line()};
    highlights.dragged.drop = MoveShore{drag.start, drag.now};
    if (board().land.box().contains(drag.now) && board().table() != board().land.box())
      emit requests.hinted(tr("The squares stay dry. For more sea, give it more room under Options"));
  }

  void drop(const Drag& drag) override { emit requests.asked(MoveShore{drag.start, drag.now}); }

  bool click(const Target& target) override {
    if (!target.is_shore) return false;
    select_near(target.place.value_or(Point{}));
    emit requests.clicked_to_edit();
    return true;
  }

  bool press_key(const BoardKey& key) override {
    const std::optional<ShoreHandle> handle = selected_as<ShoreHandle>(selection.current());
    if (!handle) return false;
    const Polyline handles = selection.shore_handles();
    const Point held = handles.at(handle->index);
    if (key.way && key.moves()) {
      emit requests.asked(MoveShore{held, held + (*key.way * key.step())});
    } else if (key.way) {
      select_near(held +
                  (*key.way * (distance(handles.front(), handles.back()) / static_cast<double>(handles.size() - 1))));
    } else if (key.is_enter) {
      emit requests.menu_asked({}, held);
    }
    return key.way || key.is_enter;
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    return target.is_shore ? tr("Drag to shape the shore, or click for another coast") : "";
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
