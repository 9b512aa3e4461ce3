#include "app/window/board/tools.h"

#include "app/window/board/board_view.h"

namespace terrain {

bool ObjectiveTool::press(const Target& target, Point /*at*/) {
  held_ = target.objective.value_or(0);
  return target.objective.has_value();
}

void ObjectiveTool::drag(const Drag& drag) {
  view.highlights().dragged_objective = {held_, view.board().table.box().nearest(drag.now)};
}

void ObjectiveTool::drop(const Drag& drag) {
  SetMarkers markers{view.board().zones, view.board().objectives};
  markers.objectives.at(held_).at = view.board().table.box().nearest(drag.now);
  emit view.asked(markers, Motion::Instant);
}

void ObjectiveTool::let_go() { view.highlights().dragged_objective.reset(); }

bool ObjectiveTool::click(const Target& target, const QPoint& /*where*/) {
  return target.objective && !view.is_placing();
}

QString ObjectiveTool::hint(const Target& target) const {
  return target.objective ? QObject::tr("Drag the objective, or right-click to rename or remove it") : "";
}

}  // namespace terrain
