#include "app/render/art/layers.h"

/// Trees in rows, with room round them for a fence or a wall.
namespace terrain::art {
namespace {

/// Lays the ground, with a worn strip under each row, and gives the trees' places. Their unit is the room that each
/// has.
Planting planted(Sketch& sketch, const QColor& ground, const QColor& strip, Inches spacing) {
  const Box within = inset(sketch.box(), 0.65 * sketch.detail());
  const int columns = steps_in(within.width(), spacing * sketch.detail(), 12);
  const int rows = steps_in(within.height(), spacing * sketch.detail(), 12);
  Planting trees{{}, std::min(within.width() / columns, within.height() / rows)};
  sketch.plot(ground, 0.2);
  sketch.band(rows_in(within, within.height() / rows), strip, trees.unit * 0.45);
  for (const Box& cell : cells_of(within, columns, rows))
    trees.places.push_back(cell.centre() + Point{sketch.vary(-0.04, 0.04), sketch.vary(-0.04, 0.04)} * trees.unit);
  std::erase_if(trees.places, [&](Point place) { return !sketch.has_room_at(place, 0.3 * trees.unit); });
  sketch.stop_cutting();
  return trees;
}

Pattern rows_on(const QColor& ground, const QColor& strip, Inches spacing = 2) {
  return [=](Sketch& sketch) { return planted(sketch, ground, strip, spacing); };
}

struct FruitTree {
  QColor leaf;
  QColor fruit;
  /// How much of the crown bears it.
  double share = 1;
};
constexpr FruitTree kApple{palette::kLeaf, {0xD8, 0x44, 0x30}};
constexpr FruitTree kPear{{0x56, 0x8C, 0x4A}, {0xF4, 0xDC, 0x62}};
constexpr FruitTree kOlive{{0x94, 0xA4, 0x78}, {0x48, 0x44, 0x44}, 0.76};

void fruit_trees(Sketch& sketch, const Places& places, Inches radius, const FruitTree& tree) {
  broadleaves(sketch, places, radius, tree.leaf);
  fruit(sketch, places, radius * tree.share, tree.fruit);
}

void frosted_trees(Sketch& sketch, const Places& places, Inches radius, const QColor& frost) {
  QPainterPath rime = heap();
  for (const Point at : places) rime.addPath(lobed(at, radius * 1.05, 9, sketch.vary(0, 360)));
  sketch.leaf_shadow(rime, radius * 0.55);
  sketch.draw(rime, frost, palette::kSnowShade.darker(140));
  bare_trees(sketch, places, radius * 0.75, kBark);
  fruit(sketch, places, radius * 1.1, frost);
}

}  // namespace

Illustrations orchards_illustrations() {
  return {{"europe-fenced-orchard", many(fruit_trees, rows_on({0x94, 0xB4, 0x5C}, {0x88, 0xA8, 0x52}), 0.42, kApple),
           kRailFence},
          {"europe-walled-orchard", many(fruit_trees, rows_on({0x8C, 0xAC, 0x58}, {0xA0, 0xB0, 0x64}), 0.42, kPear),
           kStoneWall},
          {"jungle-fenced-orchard", many(fronded, rows_on({0xB4, 0xA0, 0x68}, {0xA4, 0x8C, 0x58}), 0.5, kBananaPlant),
           kBambooFence},
          {"jungle-walled-orchard",
           many(fronded, rows_on({0x98, 0xA8, 0x5C}, {0xAC, 0xAC, 0x6C}, 2.6), 0.5, kCoconutPalm), kLogWall},
          {"desert-fenced-orchard", many(fruit_trees, rows_on({0xDC, 0xC0, 0x8C}, {0xD0, 0xB0, 0x7C}), 0.39, kOlive),
           kThornFence},
          {"desert-walled-orchard",
           many(fronded, rows_on({0xE2, 0xC8, 0x94}, {0xC8, 0xBC, 0x80}, 2.6), 0.48, kDatePalm), kMudWall},
          {"winter-fenced-orchard", many(bare_trees, rows_on({0xF2, 0xF2, 0xEE}, {0xE4, 0xE0, 0xD4}), 0.45, kBark),
           kSnowFence},
          {"winter-walled-orchard",
           many(frosted_trees, rows_on({0xD8, 0xE2, 0xEC}, {0xCE, 0xDA, 0xE8}), 0.42, palette::kSnow), kSnowyWall}};
}

}  // namespace terrain::art
