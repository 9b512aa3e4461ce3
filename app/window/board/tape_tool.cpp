#include "app/window/board/tools.h"

#include "app/render/paint/paths.h"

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

  bool press_key(const QKeyEvent& event, std::optional<Point> way) override {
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

  [[nodiscard]] QString hint(const Target& /*target*/) const override {
    return highlights.tape
               ? QObject::tr(
                     "Drag to measure, or move the end with the arrows and press Enter to start from there; Esc ends")
               : "";
  }
};

}  // namespace

std::unique_ptr<Tool> new_tape_tool(const ToolContext& context) { return std::make_unique<TapeTool>(context); }

}  // namespace terrain
