#include "app/render/art/layers.h"

namespace terrain::art {
namespace {

void tall_grass(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0xA0, 0xAC, 0x54});
  // The blades all lean with one wind, and the longest are the palest.
  const Degrees wind = bearing(sketch.up()) + sketch.vary(10, 40);
  Tones tones = tones_of({{0x68, 0x80, 0x38}, {0x84, 0x9C, 0x40}, {0xC2, 0xC2, 0x56}, {0xD4, 0xD0, 0x84}});
  for (const Point at : sketch.cover(0.5 * size, 0.35 * size)) {
    for (Tone& tone : tones) {
      const Point blade = sketch.veer(heading(wind) * size, 24, 0.4, 0.75);
      const Point foot = at + Point{sketch.vary(-0.2, 0.2), sketch.vary(-0.2, 0.2)} * size - blade * 0.4;
      const Point side = right_of(blade) * 0.06;
      if (!sketch.is_casting())
        tone.shapes.addPath(polygon_path(Polygon{foot - side, foot + blade * 0.6 - side * 1.4, foot + blade + side * 2,
                                                 foot + blade * 0.55 + side * 0.3, foot + side}));
    }
  }
  sketch.fill(tones);
}

void lone_tree(Sketch& sketch) {
  constexpr int kBoughs = 5;
  const Inches radius = sketch.breadth() / 2;
  const QColor leaf{0x50, 0x8C, 0x38};
  Places boughs;
  boughs.reserve(kBoughs);
  for (int bough = 0; bough < kBoughs; ++bough)
    boughs.push_back(heading((bough * 360.0 / kBoughs) + sketch.vary(-14, 14)) * (radius * 0.47));
  sketch.leaf_shadow(lobed({}, radius, 11, 0), radius * 0.6);
  broadleaves(sketch, boughs, radius * 0.55, leaf);
  broadleaves(sketch, {sketch.sun() * (radius * 0.1)}, radius * 0.6, leaf.lighter(112));
}

void fallen_tree(Sketch& sketch) {
  const Inches reach = sketch.box().width() / 2;
  const Inches spread = sketch.box().height() / 2;
  const QColor bark{0x8E, 0x68, 0x40};
  const Point root{-reach * 0.8, 0};
  const Polygon trunk{
      {root.x, -spread * 0.36}, {reach * 0.72, -spread * 0.12}, {reach * 0.72, spread * 0.12}, {root.x, spread * 0.36}};
  ferns(sketch, sketch.scatter(spread * 0.7, spread * 0.3), spread * 0.3, {0x78, 0xA4, 0x44});
  sketch.shadow(polygon_path(trunk), 0.16);
  for (int branch = 0; branch < 5; ++branch) {
    const Point from{reach * (-0.15 + (0.2 * branch)), 0};
    const double side = branch % 2 == 0 ? -1 : 1;
    const Point tip = from + Point{reach * 0.22, side * spread * sketch.vary(0.5, 0.72)};
    sketch.pole(line_path(from, tip), bark, spread * 0.11);
    if (branch > 1) broadleaves(sketch, {tip}, spread * 0.34, {0x9C, 0x94, 0x3C});
  }
  for (int each = -3; each <= 3; ++each) {
    sketch.pole(line_path(root, root + Point{-reach * sketch.vary(0.08, 0.17), spread * 0.28 * each}), bark,
                spread * 0.09);
  }
  sketch.draw(polygon_path(trunk), bark);
  for (const double across : {-0.16, 0.0, 0.15}) {
    const Point start{reach * sketch.vary(-0.7, -0.45), spread * across};
    sketch.line(start, {reach * sketch.vary(0.1, 0.5), spread * across * 0.4},
                across < 0 ? bark.lighter(135) : bark.darker(145), kLineWidth);
  }
  sketch.draw(smooth_path(plank(root, reach * 0.16, spread * 1.15)), palette::kDarkWood);
}

void dense_tree_line(Sketch& sketch) {
  const Inches radius = sketch.box().height() * 0.46;
  const Inches reach = std::max(0.0, (sketch.box().width() / 2) - radius);
  const int trees = steps_in(2 * reach, radius * 0.85);
  sketch.area(box_path(sketch.box(), radius * 0.9), {0x3C, 0x60, 0x34});
  ferns(sketch, sketch.scatter(radius * 0.6, radius * 0.25), radius * 0.4, palette::kLeaf);
  Places places;
  for (int tree = 0; tree <= trees; ++tree)
    places.push_back({-reach + (2 * reach * tree / trees), radius * sketch.vary(0.02, 0.2) * (tree % 2 == 0 ? 1 : -1)});
  broadleaves(sketch, places, radius, {0x38, 0x7C, 0x3A});
}

void farm_fields(Sketch& sketch) {
  const Box field = sketch.box();
  const double size = sketch.detail();
  const Inches headland = field.left + (field.width() * sketch.vary(0.5, 0.66));
  const Box green{field.left + 0.25, field.top + 0.25, headland - 0.12, field.bottom - 0.25};
  const Box gold{headland + 0.12, green.top, field.right - 0.25, green.bottom};
  const QColor soil{0x8C, 0x68, 0x42};
  sketch.plot({0xB0, 0x98, 0x64}, 0.3);
  sketch.fill(box_path(green, 0.15), soil);
  sketch.band(rows_in(green, 0.75 * size), soil.darker(122), 0.3 * size);
  rosettes(sketch, grid_in(green, 0.44 * size, green.height() / steps_in(green.height(), 0.75 * size)), 0.34 * size,
           {0x74, 0xAC, 0x40}, 7);
  sketch.shadow(box_path(gold, 0.15), 0.06);
  standing_crop(sketch, gold, kWheat);
}

void bushes(Sketch& sketch) {
  const Inches radius = sketch.breadth() * 0.3;
  ferns(sketch, sketch.cover(radius * 1.3, radius * 0.6), radius * 0.6, {0x7C, 0xA4, 0x44});
  broadleaves(sketch, {sketch.at(0.28, 0.55), sketch.at(0.72, 0.58), sketch.at(0.5, 0.38)}, radius, {0x68, 0x94, 0x3A});
}

}  // namespace

Illustrations plants_illustrations() {
  return {{"dense-tree-line", dense_tree_line},
          {"fallen-tree", fallen_tree},
          {"farm-fields", farm_fields},
          {"lone-tree", lone_tree},
          {"tall-grass", tall_grass},
          {"bushes", bushes},
          {"lone-palm", many(fronded, alone, 0.5, kCoconutPalm)},
          {"shade-tree", many(broadleaves, alone, 0.5, {0x54, 0x90, 0x3A})},
          {"lone-fir", many(conifers, alone, 0.5, kSnowyFir)}};
}

}  // namespace terrain::art
