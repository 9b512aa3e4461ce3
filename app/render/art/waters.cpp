#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"

namespace terrain::art {
namespace {

void pool(Sketch& sketch, const QColor& water) {
  sketch.fill(sketch.patch(), palette::kSand);
  sketch.draw(sketch.patch(0.93), water, palette::kWaterEdge);
}

void shallow_water(Sketch& sketch) {
  const double size = sketch.detail();
  pool(sketch, {0xC6, 0xE0, 0xCE});
  sketch.fill(sketch.patch(0.76), palette::kShallowWater);
  for (const Point at : sketch.scatter(1.5 * size, 0.7 * size)) pebble(sketch, at, 0.1 * size);
  for (const Point at : sketch.scatter(1.3 * size, 0.9 * size))
    ripple(sketch, at, 0.8 * size, palette::kWater.darker(108));
  QPainterPath reeds;
  for (std::size_t corner = 0; corner < sketch.outline().size(); ++corner) {
    if (corner % 7 < 3) reeds.addPath(tuft(sketch.outline()[corner] * sketch.vary(0.7, 0.82), sketch.up(), 0.6 * size));
  }
  sketch.stroke(reeds, {0x4E, 0x72, 0x30}, kLineWidth);
}

void deep_water(Sketch& sketch) {
  const double size = sketch.detail();
  pool(sketch, palette::kWater);
  sketch.fill(sketch.patch(0.82), palette::mixed(palette::kWater, palette::kDeepWater, 0.55));
  sketch.fill(sketch.patch(0.66), palette::kDeepWater);
  sketch.fill(sketch.patch(0.42), palette::kDeepWater.darker(125));
  for (const Point at : sketch.scatter(1.4 * size, 1.0 * size))
    ripple(sketch, at, 0.8 * size, palette::faded(palette::kFoam, 0.75));
}

void fast_water(Sketch& sketch) {
  const double size = sketch.detail();
  pool(sketch, {0x56, 0x98, 0xB8});
  sketch.fill(sketch.patch(0.72), {0x44, 0x86, 0xAC});
  for (const Point at : sketch.scatter(0.52 * size, 0.72 * size)) {
    const Inches reach = sketch.vary(0.35, 0.62) * size;
    QPainterPath streak(to_qt(at - Point{reach, 0}));
    streak.cubicTo(to_qt(at + Point{-reach * 0.3, -0.22}), to_qt(at + Point{reach * 0.3, 0.22}),
                   to_qt(at + Point{reach, 0}));
    sketch.stroke(streak, palette::faded(palette::kFoam, sketch.vary(0.6, 1)), kLineWidth * sketch.vary(1, 2.2));
  }
  for (const Point at : sketch.scatter(2.1 * size, 0.85 * size)) {
    const Inches radius = 0.28 * size;
    sketch.fill(smooth_path(Polygon{at + Point{-radius * 2.2, 0}, at + Point{0, -radius * 1.9},
                                    at + Point{radius * 5, 0}, at + Point{0, radius * 1.9}}),
                palette::kFoam);
    rock(sketch, at, radius, palette::kStone.darker(135));
  }
}

/// Its water is on its top side, which is turned towards the river.
void rocky_shoreline(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area(palette::kSand);
  Polygon water = sketch.outline();
  for (Point& point : water) point.y = std::min(point.y, (-0.25 + (0.22 * std::sin(point.x * 1.9))) * size);
  sketch.stroke(smooth_path(water), palette::kFoam, 0.22 * size);
  sketch.draw(smooth_path(water), palette::kWater.lighter(108), palette::kWaterEdge);
  for (const Point at : sketch.scatter(0.5 * size, 0.25)) {
    if (at.y > 0) pebble(sketch, at, sketch.vary(0.06, 0.13) * size);
  }
  for (const Point at : sketch.scatter(0.85 * size, 0.45 * size)) {
    if (at.y < -0.75 * size) {
      ripple(sketch, at, 0.55 * size, palette::kFoam);
    } else if (at.y < 0.9 * size) {
      rock(sketch, at, sketch.vary(0.38, 0.62) * size, palette::kStone.darker(115));
    }
  }
}

}  // namespace

Illustrations waters_illustrations() {
  return {{"deep-water", deep_water},
          {"fast-water", fast_water},
          {"rocky-shoreline", rocky_shoreline},
          {"shallow-water", shallow_water}};
}

}  // namespace terrain::art
