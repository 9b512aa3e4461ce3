#include "app/render/art/enclosure.h"

#include <algorithm>

#include "app/render/art/shapes.h"

namespace terrain::art {
namespace {

/// The line, cut at its sharp corners.
std::vector<Polyline> runs_of(const Polyline& line) {
  constexpr Degrees kSharp = 50;
  std::vector<Polyline> runs{{line.front()}};
  for (std::size_t i = 1; i < line.size(); ++i) {
    runs.back().push_back(line[i]);
    if (i + 1 == line.size()) break;
    const Degrees bend = turn_between(bearing(line[i] - line[i - 1]), bearing(line[i + 1] - line[i]));
    if (std::abs(bend) > kSharp) runs.push_back({line[i]});
  }
  return runs;
}

}  // namespace

void enclose(Sketch& sketch, const Boundary& boundary) {
  const Inches thickness = std::min(boundary.thickness * sketch.detail(), sketch.breadth() * 0.2);
  const Box ring = sketch.box().grown(-thickness / 2);
  const Inches half_gate = std::min((0.5 * sketch.detail()) + (thickness / 2), ring.width() * 0.2);
  const Box gate = Box{-half_gate, -0.1, half_gate, 0.1}.moved({ring.centre().x, ring.top});
  sketch.solid(box_path(gate), palette::kWood.lighter(125), 0.1);
  sketch.band(columns_in(gate, 0.22), palette::kDarkWood, kLineWidth * 0.7);
  boundary.paint(sketch,
                 {{gate.right, ring.top},
                  {ring.right, ring.top},
                  {ring.right, ring.bottom},
                  {ring.left, ring.bottom},
                  {ring.left, ring.top},
                  {gate.left, ring.top}},
                 thickness);
}

void follow_strip(Sketch& sketch, const Boundary& boundary) {
  const Polygon& outline = sketch.outline();
  Polyline middle;
  Inches widths = 0;
  for (std::size_t i = 0; i < outline.size() / 2; ++i) {
    const Point opposite = outline[outline.size() - 1 - i];
    middle.push_back(between(outline[i], opposite, 0.5));
    widths += distance(outline[i], opposite);
  }
  if (middle.size() < 2) return;
  boundary.paint(sketch, middle, widths / static_cast<double>(middle.size()));
}

Polyline corners_of(const Polyline& line) {
  Polyline corners{line.front()};
  for (const Polyline& run : runs_of(line)) corners.push_back(run.back());
  return corners;
}

Polyline posts_along(const Polyline& line, Inches spacing) {
  Polyline posts{line.front()};
  for (const Polyline& run : runs_of(line)) {
    const Inches whole = line_length(run);
    const int bays = steps_in(whole, spacing, 120);
    for (int bay = 1; bay < bays; ++bay) posts.push_back(place_along(run, whole * bay / bays).at);
    posts.push_back(run.back());
  }
  return posts;
}

}  // namespace terrain::art
