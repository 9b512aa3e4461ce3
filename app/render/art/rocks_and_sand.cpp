#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/shapes.h"
#include "app/render/art/trees.h"

namespace terrain::art {
namespace {

void stony_floor(Sketch& sketch, const QColor& dust) {
  const QColor rim = palette::mixed(dust, palette::kGround, 0.45);
  sketch.area(rim);
  shade_rings(sketch, 1.2, rim, dust);
}

void large_rocks(Sketch& sketch) {
  const double size = plant_size(sketch);
  const QColor stone{0xB4, 0xAC, 0x98};
  stony_floor(sketch, {0xA4, 0x9C, 0x7C});
  shingle(sketch, sketch.scatter(0.75 * size, 0.25), 0.11 * size, stone);
  ferns(sketch, sketch.scatter(2.2 * size, 0.4), 0.34 * size, {0x78, 0x9C, 0x44});
  for (const Point at : sketch.scatter(1.35 * size, 0.5 * size))
    rock(sketch, at, sketch.vary(0.25, 0.55) * size, stone);
  for (const Point at : sketch.scatter(1.95 * size, 1.25 * size))
    rock(sketch, at, sketch.vary(0.95, 1.45) * size, stone);
}

void rocky_ground(Sketch& sketch) {
  const double size = plant_size(sketch);
  stony_floor(sketch, {0xBC, 0xB0, 0x8C});
  shingle(sketch, sketch.scatter(0.5 * size, 0.2), 0.09 * size, {0xBC, 0xB4, 0xA0});
  tufts(sketch, sketch.scatter(1.5 * size, 0.4), 0.28 * size, {0x7C, 0x8C, 0x44});
  boulders(sketch, sketch.scatter(1.15 * size, 0.45 * size), 0.25 * size, palette::kStone.lighter(106));
}

void loose_sand(Sketch& sketch) {
  const double size = plant_size(sketch);
  stony_floor(sketch, palette::kSand);
  const Point wind = heading(sketch.vary(60, 120));
  for (const Point at : sketch.scatter(1.5 * size, 1.25 * size)) {
    const Point half = turned(wind, sketch.vary(-12, 12)) * (sketch.vary(0.9, 1.3) * size);
    drift(sketch, at - half, at + half, 0.4 * size, {0xF2, 0xE6, 0xBC}, {0xDA, 0xC8, 0x94});
  }
  sketch.fill(discs(sketch.scatter(0.7 * size, 0.3), 0.03), {0xB8, 0xA0, 0x6C});
  std::vector<Point> grass = sketch.ring(0.35);
  std::erase_if(grass, [&sketch](Point /*at*/) { return sketch.pick(0, 2) > 0; });
  ferns(sketch, grass, 0.28 * size, {0xA0, 0xAC, 0x54}, 11);
}

/// Seen from above: scorched ground, glowing embers, knots of flame, and smoke that drifts off them.
void burning_area(Sketch& sketch) {
  const double size = plant_size(sketch);
  const QColor singed{0x84, 0x74, 0x48};
  sketch.area(singed);
  shade_rings(sketch, 1.5 * size, singed, {0x34, 0x2A, 0x26});
  QPainterPath logs;
  for (const Point at : sketch.scatter(1.4 * size, 0.8 * size)) {
    const Point half = heading(sketch.vary(0, 180)) * (sketch.vary(0.35, 0.7) * size);
    add_line(logs, at - half, at + half);
  }
  sketch.stroke(logs, {0x6C, 0x64, 0x5C}, 0.17 * size);
  sketch.stroke(logs, {0x1E, 0x1A, 0x18}, 0.11 * size);
  sketch.fill(discs(sketch.scatter(0.55 * size, 0.5), 0.04), {0xF0, 0x84, 0x30});
  const std::vector<Point> fires = sketch.scatter(1.55 * size, 1.05 * size);
  for (const double glow : {1.0, 0.8, 0.62})
    fill_marks(sketch.painter(), discs(fires, glow * size), QColor(0xE8, 0x54, 0x18, 42));
  const Point lean = sketch.sun() * -1;
  for (const Point at : fires) {
    const Inches radius = sketch.vary(0.45, 0.8) * size;
    for (int tongue = 0; tongue < 9; ++tongue) {
      const double heat = tongue / 8.0;
      const Point foot = at + heading(sketch.vary(0, 360)) * (radius * 0.5 * (1 - heat));
      const Point tip = turned(lean, sketch.vary(-45, 45)) * (radius * (1.7 - heat));
      const Point side = Point{-tip.y, tip.x} * 0.42;
      sketch.fill(smooth_path(Polygon{foot - tip * 0.45, foot + side, foot + tip, foot + tip, foot - side}),
                  heat < 0.5 ? palette::mixed({0xCC, 0x3C, 0x18}, {0xF8, 0x94, 0x24}, 2 * heat)
                             : palette::mixed({0xF8, 0x94, 0x24}, {0xFF, 0xEC, 0x9C}, (2 * heat) - 1));
    }
    for (int puff = 1; puff <= 3; ++puff)
      sketch.fill(
          lobed(at + lean * (radius * (0.7 + (0.4 * puff))), radius * (0.3 + (0.14 * puff)), 6, sketch.vary(0, 360)),
          QColor(0xB8, 0xB4, 0xB0, 44));
  }
}

void few_boulders(Sketch& sketch) {
  const Inches unit = sketch.breadth();
  shingle(sketch, sketch.scatter(unit * 0.28, 0.1), unit * 0.05, palette::kStone);
  rock(sketch, sketch.at(0.76, 0.64), unit * 0.25);
  rock(sketch, sketch.at(0.4, 0.44), unit * 0.42);
  rock(sketch, sketch.at(0.3, 0.82), unit * 0.15);
}

}  // namespace

Illustrations rocks_and_sand_illustrations() {
  return {{"burning-area", burning_area},
          {"large-rocks", large_rocks},
          {"loose-sand", loose_sand},
          {"rocky-ground", rocky_ground},
          {"boulders", few_boulders}};
}

}  // namespace terrain::art
