#include "app/window/board/tools.h"

#include "app/render/paint/paths.h"
#include "app/window/board/board_view.h"
#include "core/placement/markers.h"

namespace terrain {

bool MarkerTool::press(const Target& target, Point /*at*/) {
  held_ = target;
  return target.objective || target.zone;
}

SetMarkers MarkerTool::markers_after(const Drag& drag) const {
  const Board& board = view.board();
  SetMarkers markers{board.zones, board.objectives};
  if (held_.objective) markers.objectives.at(*held_.objective).at = board.table().nearest(drag.now);
  if (held_.zone) markers.zones.at(*held_.zone) = dragged(board, board.zones.at(*held_.zone), drag.shift());
  return markers;
}

void MarkerTool::drag(const Drag& drag) {
  const SetMarkers markers = markers_after(drag);
  if (held_.objective)
    view.highlights().dragged_objective = {*held_.objective, markers.objectives.at(*held_.objective).at};
  if (!held_.zone) return;
  const Zone& zone = markers.zones.at(*held_.zone);
  view.highlights().dragged_lines = inner_border(view.board(), zone);
  if (zone.shape != Zone::Shape::Outline)
    emit view.hinted(QObject::tr("%1 deep").arg(to_qt(view.board().unit.length_text(zone.depth))));
}

void MarkerTool::drop(const Drag& drag) { emit view.asked(markers_after(drag), Motion::Instant); }

void MarkerTool::let_go() {
  view.highlights().dragged_objective.reset();
  view.highlights().dragged_lines.clear();
}

bool MarkerTool::click(const Target& target, const QPoint& /*where*/) {
  if (target.zone) emit view.zone_clicked();
  return target.zone || (target.objective && !view.is_placing());
}

QString MarkerTool::hint(const Target& target) const {
  if (target.zone) return QObject::tr("Drag the zone’s border, or click to rename, measure or remove it");
  return target.objective ? QObject::tr("Drag the objective, or right-click to rename or remove it") : "";
}

}  // namespace terrain
