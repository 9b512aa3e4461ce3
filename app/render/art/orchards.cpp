#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/art/shapes.h"
#include "app/render/art/trees.h"

/// Trees in rows, with room round them for a fence or a wall.
namespace terrain::art {
namespace {

struct Planting {
  std::vector<Point> places;
  Inches radius = 0;
};

/// Lays the ground, with a worn strip under each row, and says where the trees go.
Planting planted(Sketch& sketch, const QColor& ground, const QColor& strip, Inches spacing) {
  const Box within = inset(sketch.box(), 0.65 * sketch.detail());
  const int columns = steps_in(within.width(), spacing * sketch.detail(), 5);
  const int rows = steps_in(within.height(), spacing * sketch.detail(), 5);
  const Inches room = std::min(within.width() / columns, within.height() / rows);
  sketch.area(box_path(sketch.box(), 0.2), ground);
  sketch.band(rows_in(within, within.height() / rows), strip, room * 0.45);
  Planting planting{{}, room * 0.42};
  for (const Box& cell : cells_of(within, columns, rows)) {
    planting.places.push_back(cell.centre() + Point{sketch.vary(-0.04, 0.04), sketch.vary(-0.04, 0.04)} * room);
  }
  return planting;
}

void apple_orchard(Sketch& sketch) {
  const Planting trees = planted(sketch, {0x94, 0xB4, 0x5C}, {0x88, 0xA8, 0x52}, 2);
  broadleaves(sketch, trees.places, trees.radius, palette::kLeaf);
  fruit(sketch, trees.places, trees.radius, {0xD8, 0x44, 0x30});
}

void pear_orchard(Sketch& sketch) {
  const Planting trees = planted(sketch, {0x8C, 0xAC, 0x58}, {0xA0, 0xB0, 0x64}, 2);
  broadleaves(sketch, trees.places, trees.radius, {0x56, 0x8C, 0x4A});
  fruit(sketch, trees.places, trees.radius, {0xF4, 0xDC, 0x62});
}

void banana_grove(Sketch& sketch) {
  const Planting trees = planted(sketch, {0xB4, 0xA0, 0x68}, {0xA4, 0x8C, 0x58}, 2);
  fronded(sketch, trees.places, trees.radius * 1.2, kBananaPlant);
}

void coconut_plantation(Sketch& sketch) {
  const Planting trees = planted(sketch, {0x98, 0xA8, 0x5C}, {0xAC, 0xAC, 0x6C}, 2.6);
  fronded(sketch, trees.places, trees.radius * 1.2, kCoconutPalm);
}

void olive_grove(Sketch& sketch) {
  const Planting trees = planted(sketch, {0xDC, 0xC0, 0x8C}, {0xD0, 0xB0, 0x7C}, 2);
  broadleaves(sketch, trees.places, trees.radius * 0.92, {0x94, 0xA4, 0x78});
  fruit(sketch, trees.places, trees.radius * 0.7, {0x48, 0x44, 0x44});
}

void date_grove(Sketch& sketch) {
  const Planting trees = planted(sketch, {0xE2, 0xC8, 0x94}, {0xC8, 0xBC, 0x80}, 2.6);
  fronded(sketch, trees.places, trees.radius * 1.15, kDatePalm);
}

void bare_orchard(Sketch& sketch) {
  const Planting trees = planted(sketch, {0xF2, 0xF2, 0xEE}, {0xE4, 0xE0, 0xD4}, 2);
  bare_trees(sketch, trees.places, trees.radius * 1.08);
}

void frosted_orchard(Sketch& sketch) {
  const Planting trees = planted(sketch, {0xD8, 0xE2, 0xEC}, {0xCE, 0xDA, 0xE8}, 2);
  QPainterPath rime = heap();
  for (const Point at : trees.places) rime.addPath(lobed(at, trees.radius * 1.05, 9, sketch.vary(0, 360)));
  sketch.leaf_shadow(rime, trees.radius * 0.55);
  sketch.draw(rime, palette::kSnow, palette::kSnowShade.darker(140));
  bare_trees(sketch, trees.places, trees.radius * 0.75);
  fruit(sketch, trees.places, trees.radius * 1.1, palette::kSnow);
}

}  // namespace

Illustrations orchards_illustrations() {
  return {
      {"europe-fenced-orchard", apple_orchard, kRailFence},  {"europe-walled-orchard", pear_orchard, kStoneWall},
      {"jungle-fenced-orchard", banana_grove, kBambooFence}, {"jungle-walled-orchard", coconut_plantation, kLogWall},
      {"desert-fenced-orchard", olive_grove, kThornFence},   {"desert-walled-orchard", date_grove, kMudWall},
      {"winter-fenced-orchard", bare_orchard, kSnowFence},   {"winter-walled-orchard", frosted_orchard, kSnowyWall}};
}

}  // namespace terrain::art
