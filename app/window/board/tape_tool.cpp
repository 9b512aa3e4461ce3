#include "app/window/board/tool.h"

#include "app/render/paint/paths.h"
#include "core/analysis/sight/line_of_sight.h"

namespace terrain {
namespace {

class TapeTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& /*target*/, Point at) override {
    if (highlights.tape) drag({at, at});
    return highlights.tape.has_value();
  }

  void drag(const Drag& drag) override {
    const Box table = board().table();
    highlights.tape = {table.nearest(drag.start), table.nearest(drag.now)};
  }

  bool press_key(const BoardKey& key) override {
    std::optional<std::pair<Point, Point>>& tape = highlights.tape;
    if (!tape) return false;
    auto& [from, to] = *tape;
    if (key.way) {
      to = board().table().nearest(to + *key.way * (key.moves() ? kLargeStep : kSmallStep));
    } else if (key.is_enter) {
      from = to;
    } else {
      if (key.is_escape) emit requests.measuring_ended();
      return key.is_escape;
    }
    emit requests.hinted(tr("The tape reads %1").arg(to_qt(sight_reading(line_of_sight(board(), from, to), board()))));
    return true;
  }

  [[nodiscard]] QString hint(const Target& /*target*/) const override {
    return highlights.tape
               ? tr("Drag to measure, or move the end with the arrows and press Enter to start from there; Esc ends")
               : "";
  }
};

}  // namespace

std::unique_ptr<Tool> new_tape_tool(const ToolContext& context) { return std::make_unique<TapeTool>(context); }

}  // namespace terrain
