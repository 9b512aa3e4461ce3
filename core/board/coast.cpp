#include "core/board/coast.h"

#include <algorithm>

namespace terrain {
namespace {

constexpr double kShoreSteps = Coast::kPoints - 1;

}  // namespace

Shore::Shore(const Coast& coast, const Box& table)
    : points_(coast.shore),
      start_{coast.sea_edge == Edge::Right ? table.right : table.left,
             coast.sea_edge == Edge::Bottom ? table.bottom : table.top},
      way_(runs_across(coast.sea_edge) ? Point{1, 0} : Point{0, 1}),
      inland_(inwards_from(coast.sea_edge)),
      length_(runs_across(coast.sea_edge) ? table.width() : table.height()),
      breadth_(runs_across(coast.sea_edge) ? table.height() : table.width()) {}

Inches Shore::along_to(std::size_t point) const { return length_ * static_cast<double>(point) / kShoreSteps; }

Inches Shore::water_at(Inches along) const {
  const double steps = std::clamp(along / length_, 0.0, 1.0) * kShoreSteps;
  const std::size_t before = std::min(static_cast<std::size_t>(steps), Coast::kPoints - 2);
  const Inches first = (*points_)[before].water;
  return first + (((*points_)[before + 1].water - first) * (steps - static_cast<double>(before)));
}

Bank Shore::bank_at(Inches along) const {
  return (*points_)[static_cast<std::size_t>(std::lround(std::clamp(along / length_, 0.0, 1.0) * kShoreSteps))].bank;
}

Degrees Shore::seaward_at(Inches along) const {
  constexpr Inches kEachWay = 1.5;
  return bearing((way_ * (water_at(along + kEachWay) - water_at(along - kEachWay))) - (inland_ * (2 * kEachWay)));
}

double Shore::slant_at(Inches along) const {
  return terrain::length({1, (water_at(along + 1) - water_at(along - 1)) / 2});
}

Inches Shore::offshore(Point place) const { return (water_at(along(place)) - in(place)) / slant_at(along(place)); }

Polyline Shore::line(Inches inland) const {
  Polyline points(Coast::kPoints);
  for (std::size_t point = 0; point < points.size(); ++point) {
    const Inches along = along_to(point);
    points[point] = place(along, std::clamp((*points_)[point].water + (inland * slant_at(along)), 0.0, breadth_));
  }
  return points;
}

std::vector<Polyline> Shore::stretches_of(Bank bank) const {
  std::vector<Polyline> stretches;
  for (std::size_t point = 0; point < Coast::kPoints; ++point) {
    if ((*points_)[point].bank != bank) continue;
    if (point == 0 || (*points_)[point - 1].bank != bank) stretches.emplace_back();
    stretches.back().push_back(waterline_at(along_to(point)));
  }
  std::erase_if(stretches, [](const Polyline& stretch) { return stretch.size() < 2; });
  return stretches;
}

Polygon Shore::sea(Inches inland) const {
  Polygon outline = line(inland);
  outline.insert(outline.end(), {place(length_, 0), place(0, 0)});
  return outline;
}

Polygon Shore::dry_ground() const {
  Polygon outline = line();
  outline.insert(outline.end(), {place(length_, breadth_), place(0, breadth_)});
  return outline;
}

}  // namespace terrain
