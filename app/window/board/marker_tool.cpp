#include "app/window/board/tool.h"

#include "app/render/paint/paths.h"
#include "core/placement/markers.h"
#include "core/steps/spin_wind.h"

namespace terrain {
namespace {

class MarkerTool : public Tool {
 public:
  using Tool::Tool;

  bool press(const Target& target, Point /*at*/) override {
    held_ = target;
    return target.objective || target.zone || target.is_wind;
  }

  void drag(const Drag& drag) override {
    if (held_.is_wind) {
      highlights.dragged.wind = wind_after(drag);
      emit requests.hinted(tr("Wind from the %1").arg(to_qt(wind_name(wind_after(drag)))));
    }
    const SetMarkers markers = markers_after(drag);
    if (!held_.is_wind) highlights.dragged.drop = markers;
    if (held_.objective) highlights.dragged.objective = {*held_.objective, markers.objectives.at(*held_.objective).at};
    if (!held_.zone) return;
    const Zone& zone = markers.zones.at(*held_.zone);
    highlights.dragged.lines = inner_border(board(), zone);
    if (zone.shape != Zone::Shape::Outline)
      emit requests.hinted(tr("%1 deep").arg(to_qt(board().unit.length_text(zone.depth))));
  }

  void drop(const Drag& drag) override {
    emit requests.asked(held_.is_wind ? Action(SetWind{wind_after(drag)}) : Action(markers_after(drag)));
  }

  bool click(const Target& target) override {
    if (target.is_wind) emit requests.menu_asked(target, selection.last_place());
    if (target.zone) emit requests.zone_clicked();
    return target.zone || target.is_wind || (target.objective && !shown.is_placing());
  }

  [[nodiscard]] QString hint(const Target& target) const override {
    if (target.is_wind) return tr("Drag the arrow, or click to say where the wind is from");
    if (target.zone) return tr("Drag the zone’s border, or click to rename, measure or remove it");
    return target.objective ? tr("Drag the objective, or right-click to rename or remove it") : "";
  }

 private:
  [[nodiscard]] SetMarkers markers_after(const Drag& drag) const {
    SetMarkers markers{board().zones, board().objectives};
    if (held_.objective) {
      markers.objectives.at(*held_.objective).at = board().table().nearest(drag.now);
      markers.edited.objectives = {*held_.objective};
    } else if (held_.zone) {
      markers.zones.at(*held_.zone) = dragged(board(), board().zones.at(*held_.zone), drag.shift());
      markers.edited.zones = {*held_.zone};
    }
    return markers;
  }

  [[nodiscard]] Degrees wind_after(const Drag& drag) const {
    const Point middle = wind_box(board()).centre();
    const Degrees was = board().wind.value_or(0);
    // The arrow follows by whichever end was taken hold of.
    const bool holds_tail =
        std::abs(turn_between(was, bearing(drag.start - middle))) > 90 && distance(drag.start, middle) > 0.5;
    return whole_degrees(bearing(drag.now - middle) + (holds_tail ? 180 : 0));
  }

  Target held_;
};

}  // namespace

std::unique_ptr<Tool> new_marker_tool(const ToolContext& context) { return std::make_unique<MarkerTool>(context); }

}  // namespace terrain
