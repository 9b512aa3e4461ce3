#include <algorithm>
#include <array>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/shapes.h"
#include "app/render/art/trees.h"

namespace terrain::art {
namespace {

void tall_grass(Sketch& sketch) {
  const double size = plant_size(sketch);
  const QColor grass{0xB4, 0xB4, 0x50};
  sketch.area({0xA0, 0xAC, 0x54});
  // The blades all lean with one wind, and the longest are the palest.
  const Degrees wind = bearing(sketch.up()) + sketch.vary(10, 40);
  std::array<QPainterPath, 4> tones{heap(), heap(), heap(), heap()};
  for (const Point at : sketch.cover(0.5 * size, 0.35 * size)) {
    for (QPainterPath& tone : tones) {
      const Point blade = heading(wind + sketch.vary(-24, 24)) * (sketch.vary(0.4, 0.75) * size);
      const Point foot = at + Point{sketch.vary(-0.2, 0.2), sketch.vary(-0.2, 0.2)} * size - blade * 0.4;
      const Point side = Point{-blade.y, blade.x} * 0.06;
      if (!sketch.is_casting())
        tone.addPath(polygon_path(Polygon{foot - side, foot + blade * 0.6 - side * 1.4, foot + blade + side * 2,
                                          foot + blade * 0.55 + side * 0.3, foot + side}));
    }
  }
  sketch.fill(tones[0], {0x68, 0x80, 0x38});
  sketch.fill(tones[1], {0x84, 0x9C, 0x40});
  sketch.fill(tones[2], grass.lighter(108));
  sketch.fill(tones[3], {0xD4, 0xD0, 0x84});
}

void sparse_jungle(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area(palette::faded({0x74, 0x98, 0x48}, 0.7));
  ferns(sketch, sketch.cover(1.25 * size, 0.45 * size), 0.44 * size, {0x78, 0xA8, 0x44});
  broadleaves(sketch, sketch.scatter(2.9 * size, 0.7 * size), 0.55 * size, palette::kLeaf);
  fronded(sketch, sketch.scatter(2.2 * size, 1.0 * size), 1.35 * size, kCoconutPalm);
}

void light_jungle(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x4C, 0x74, 0x38});
  ferns(sketch, sketch.cover(0.85 * size, 0.35 * size), 0.62 * size, {0x60, 0x98, 0x38});
  broadleaves(sketch, sketch.scatter(2.0 * size, 0.9 * size), 1.0 * size, {0x48, 0x88, 0x38});
  fronded(sketch, sketch.scatter(3.1 * size, 1.2 * size), 1.45 * size, kCoconutPalm);
}

void dense_jungle(Sketch& sketch) { jungle(sketch, {0x30, 0x74, 0x3A}); }

void dense_undergrowth(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x48, 0x68, 0x30});
  broadleaves(sketch, sketch.cover(1.05 * size, 0.45 * size), 0.55 * size, {0x68, 0x90, 0x34});
  ferns(sketch, sketch.scatter(1.15 * size, 0.55 * size), 0.6 * size, {0x84, 0xB4, 0x44});
  fruit(sketch, sketch.scatter(2.6 * size, 0.8 * size), 0.5 * size, {0xF0, 0x84, 0x54});
}

void lone_tree(Sketch& sketch) {
  constexpr int kBoughs = 5;
  const Inches radius = sketch.breadth() / 2;
  const QColor leaf{0x50, 0x8C, 0x38};
  std::vector<Point> boughs;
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
  const auto limb = [&](Point from, Point to, Inches width) {
    sketch.pole(line_path(Polyline{from, to}), bark, width);
  };
  for (int branch = 0; branch < 5; ++branch) {
    const Point from{reach * (-0.15 + (0.2 * branch)), 0};
    const double side = branch % 2 == 0 ? -1 : 1;
    const Point tip = from + Point{reach * 0.22, side * spread * sketch.vary(0.5, 0.72)};
    limb(from, tip, spread * 0.11);
    if (branch > 1) broadleaves(sketch, {tip}, spread * 0.34, {0x9C, 0x94, 0x3C});
  }
  for (int each = -3; each <= 3; ++each) {
    limb(root, root + Point{-reach * sketch.vary(0.08, 0.17), spread * 0.28 * each}, spread * 0.09);
  }
  sketch.draw(polygon_path(trunk), bark);
  for (const double across : {-0.16, 0.0, 0.15}) {
    sketch.line({reach * sketch.vary(-0.7, -0.45), spread * across},
                {reach * sketch.vary(0.1, 0.5), spread * across * 0.4},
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
  std::vector<Point> places;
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
  const QColor corn{0xDC, 0xBC, 0x5C};
  sketch.area(box_path(field, 0.3), {0xB0, 0x98, 0x64});
  sketch.fill(box_path(green, 0.15), soil);
  sketch.band(rows_in(green, 0.75 * size), soil.darker(122), 0.3 * size);
  ferns(sketch, grid_in(green, 0.44 * size, green.height() / steps_in(green.height(), 0.75 * size)), 0.34 * size,
        {0x74, 0xAC, 0x40}, 7);
  sketch.shadow(box_path(gold, 0.15), 0.06);
  standing_crop(sketch, gold, corn);
}

void shade_tree(Sketch& sketch) {
  broadleaves(sketch, {sketch.box().centre()}, sketch.breadth() / 2, {0x54, 0x90, 0x3A});
}

void lone_fir(Sketch& sketch) {
  conifers(sketch, {sketch.box().centre()}, sketch.breadth() / 2, {0x2C, 0x56, 0x48}, palette::kSnow);
}

void bushes(Sketch& sketch) {
  const Inches radius = sketch.breadth() * 0.3;
  ferns(sketch, sketch.cover(radius * 1.3, radius * 0.6), radius * 0.6, {0x7C, 0xA4, 0x44});
  broadleaves(sketch, {sketch.at(0.28, 0.55), sketch.at(0.72, 0.58), sketch.at(0.5, 0.38)}, radius, {0x68, 0x94, 0x3A});
}

void lone_palm(Sketch& sketch) { fronded(sketch, {sketch.box().centre()}, sketch.breadth() / 2, kCoconutPalm); }

}  // namespace

Illustrations plants_illustrations() {
  return {{"dense-jungle", dense_jungle},
          {"dense-tree-line", dense_tree_line},
          {"dense-undergrowth", dense_undergrowth},
          {"fallen-tree", fallen_tree},
          {"farm-fields", farm_fields},
          {"light-jungle", light_jungle},
          {"lone-tree", lone_tree},
          {"sparse-jungle", sparse_jungle},
          {"tall-grass", tall_grass},
          {"lone-palm", lone_palm},
          {"shade-tree", shade_tree},
          {"lone-fir", lone_fir},
          {"bushes", bushes}};
}

}  // namespace terrain::art
