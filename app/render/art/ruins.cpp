
#include "app/render/art/boundaries.h"
#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/roofs.h"
#include "app/render/art/shapes.h"
#include "app/render/art/trees.h"

/// Roofless and breached.
namespace terrain::art {
namespace {

using Walling = void (*)(Sketch&, const Polyline&, Inches);

/// What is left of four walls and a partition, with rubble in the breaches.
void broken_walls(Sketch& sketch, Walling walling, const QColor& rubble) {
  const Inches thickness = 0.5 * sketch.detail();
  const Box ring = inset(sketch.box(), thickness * 0.6);
  const auto at = [&](double x, double y) {
    return Point{ring.left + (ring.width() * x), ring.top + (ring.height() * y)};
  };
  std::vector<Point> fallen;
  for (const Point breach : {at(0.88, 0.52), at(0.42, 0.88), at(0.14, 0.62), at(0.55, 0.4)}) {
    for (int stone = 0; stone < 7; ++stone)
      fallen.push_back(breach + heading(stone * 137.5) * (thickness * 0.22 * stone));
  }
  shingle(sketch, sketch.scatter(0.7 * sketch.detail(), 0.3), thickness * 0.16, rubble);
  boulders(sketch, fallen, thickness * 0.36, rubble);
  walling(sketch, {at(0, sketch.vary(0.35, 0.48)), at(0, 0), at(0.36, 0)}, thickness);
  walling(sketch, {at(0.64, 0), at(1, 0), at(1, sketch.vary(0.24, 0.34))}, thickness);
  walling(sketch, {at(1, 0.74), at(1, 1), at(sketch.vary(0.56, 0.64), 1)}, thickness);
  walling(sketch, {at(0.26, 1), at(0, 1), at(0, 0.8)}, thickness);
}

void fallen_beams(Sketch& sketch, const QColor& wood, Inches spacing) {
  const Inches reach = sketch.breadth() * 0.2;
  QPainterPath beams;
  for (const Point at : sketch.scatter(spacing * sketch.detail(), reach * 1.4)) {
    const Point along = heading(sketch.vary(0, 180)) * reach;
    add_line(beams, at - along, at + along);
  }
  sketch.pole(beams, wood, 0.14 * sketch.detail());
}

void ruined_house(Sketch& sketch) {
  yard(sketch, {0xC4, 0xB8, 0x9C});
  decking(sketch, sketch.part(0.08, 0.1, 0.36, 0.42), palette::kWood);
  shingle(sketch, sketch.scatter(0.8 * sketch.detail(), 0.7 * sketch.detail()), 0.17 * sketch.detail(), kTile);
  fallen_beams(sketch, palette::kDarkWood.lighter(130), 1.7);
  broken_walls(sketch, stone_wall, palette::kStone);
}

void ruined_temple(Sketch& sketch) {
  const QColor stone{0xA0, 0xA8, 0x8C};
  const Inches radius = sketch.breadth() * 0.27;
  yard(sketch, stone.darker(108));
  stairs(sketch, sketch.part(0.39, 0, 0.61, 0.34), stone.lighter(120));
  broken_walls(sketch, stone_wall, stone);
  for (const double tier : {1.0, 0.72}) {
    sketch.solid(box_path(Box{}.grown(radius * tier).moved(sketch.at(0.5, 0.54))), stone.lighter(tier < 1 ? 124 : 110),
                 0.16);
  }
  dome(sketch, sketch.at(0.5, 0.54), radius * 0.52, {0xCC, 0xBC, 0x84});
  broadleaves(sketch, {sketch.at(0.1, 0.86), sketch.at(0.3, 0.74), sketch.at(0.9, 0.14)}, radius * 0.42,
              {0x3E, 0x7C, 0x40});
  fronded(sketch, {sketch.at(0.84, 0.72)}, radius * 0.62, kBananaPlant);
}

void mud_brick_ruin(Sketch& sketch) {
  yard(sketch, {0xD8, 0xBC, 0x88});
  sketch.fill(blot(sketch, sketch.at(0.58, 0.58), sketch.box().width() * 0.6, sketch.box().height() * 0.55),
              palette::kSand);
  fallen_beams(sketch, palette::kWood, 2.4);
  broken_walls(sketch, mud_wall, palette::kMudBrick.darker(108));
  jar(sketch, sketch.at(0.2, 0.24), 0.26 * sketch.detail());
}

void burnt_out_ruin(Sketch& sketch) {
  yard(sketch, {0xD4, 0xD8, 0xDC});
  sketch.fill(blot(sketch, {}, sketch.box().width() * 0.92, sketch.box().height() * 0.92), {0x74, 0x70, 0x6C});
  sketch.fill(blot(sketch, {}, sketch.box().width() * 0.62, sketch.box().height() * 0.62), {0x4C, 0x46, 0x44});
  fallen_beams(sketch, {0x22, 0x1E, 0x1C}, 0.95);
  broken_walls(sketch, snowy_wall, {0x78, 0x78, 0x7C});
  chimney(sketch, sketch.at(0.24, 0.28), sketch.detail() * 1.5);
}

void ruined_fort(Sketch& sketch) {
  const Inches radius = sketch.breadth() * 0.24;
  yard(sketch, palette::kEarth);
  tufts(sketch, sketch.scatter(1.1 * sketch.detail(), 0.7), 0.34 * sketch.detail(), palette::kDarkLeaf.lighter(130));
  cannon(sketch, sketch.at(0.68, 0.55), 125, sketch.detail() * 1.2);
  broken_walls(sketch, stone_wall, palette::kStone);
  for (const double side : {-1, 1}) {
    const Point tower = Point{(sketch.box().width() / 2) - radius, (sketch.box().height() / 2) - radius} * side;
    Polyline ring;
    for (int step = 0; step <= 9; ++step)
      ring.push_back(tower + heading((side * 90) - 90 + (step * 30)) * (radius * 0.8));
    sketch.solid(circle_path(tower, radius * 0.85), palette::kStone.darker(140), 0.25);
    boulders(sketch, {tower, tower + Point{radius * -0.4, radius * -0.4} * side}, radius * 0.26, palette::kStone);
    stone_wall(sketch, ring, radius * 0.46);
  }
}

}  // namespace

Illustrations ruins_illustrations() {
  return {{"ruined-fort", ruined_fort},
          {"europe-ruin", ruined_house},
          {"jungle-ruin", ruined_temple},
          {"desert-ruin", mud_brick_ruin},
          {"winter-ruin", burnt_out_ruin}};
}

}  // namespace terrain::art
