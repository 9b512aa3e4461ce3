#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/trees.h"

namespace terrain::art {
namespace {

void tall_grass(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area({0xC8, 0xCC, 0x6E});
  sketch.fill(sketch.patch(0.8), {0xBC, 0xC6, 0x62});
  QPainterPath dark;
  QPainterPath pale;
  for (const Point at : sketch.scatter(0.56 * size, 0.42 * size)) {
    const Inches height = sketch.vary(0.55, 0.8) * size;
    (sketch.pick(0, 3) == 0 ? pale : dark).addPath(tuft(at - sketch.up() * (height * 0.4), sketch.up(), height));
  }
  sketch.stroke(pale, {0xF2, 0xEC, 0xA8}, kLineWidth * 1.1);
  sketch.stroke(dark, {0x5A, 0x76, 0x28}, kLineWidth * 1.1);
}

void sparse_jungle(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area({0xCE, 0xD2, 0x8A});
  QPainterPath grass;
  for (const Point at : sketch.scatter(1.1 * size, 0.4)) grass.addPath(tuft(at, sketch.up(), 0.3 * size));
  sketch.stroke(grass, {0x86, 0x98, 0x48}, kLineWidth * 0.8);
  for (const Point at : sketch.scatter(2.0 * size, 1.0 * size)) palm(sketch, at, sketch.vary(1.15, 1.4) * size);
}

void light_jungle(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area({0xA6, 0xBC, 0x6C});
  for (const Point at : sketch.scatter(1.05 * size, 0.45 * size)) fern(sketch, at, 0.42 * size, {0x7E, 0xAA, 0x4E});
  bool is_palm = false;
  for (const Point at : sketch.scatter(1.75 * size, 0.85 * size)) {
    if (is_palm) {
      palm(sketch, at, 1.05 * size);
    } else {
      crown(sketch, at, sketch.vary(0.8, 1.05) * size, palette::kLeaf);
    }
    is_palm = !is_palm && sketch.pick(0, 2) > 0;
  }
}

void dense_jungle(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.shadow(sketch.patch(), 0.18);
  sketch.draw(sketch.patch(), {0x27, 0x46, 0x2A});
  for (const Point at : sketch.scatter(0.8 * size, 0.45 * size)) crown(sketch, at, 0.62 * size, {0x30, 0x5C, 0x34});
  for (const Point at : sketch.scatter(1.4 * size, 0.95 * size)) {
    crown(sketch, at, sketch.vary(0.85, 1.15) * size,
          sketch.pick(0, 2) == 0 ? QColor(0x4A, 0x80, 0x3E) : palette::kDarkLeaf);
  }
}

void dense_undergrowth(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area({0x80, 0x94, 0x4E});
  for (const Point at : sketch.scatter(0.85 * size, 0.4 * size)) crown(sketch, at, 0.42 * size, {0x6E, 0x8C, 0x3C});
  for (const Point at : sketch.scatter(0.9 * size, 0.55 * size)) {
    fern(sketch, at, sketch.vary(0.5, 0.7) * size, {0x92, 0xB4, 0x50});
  }
  for (const Point at : sketch.scatter(1.5 * size, 0.5 * size)) {
    sketch.draw(circle_path(at, 0.1 * size),
                sketch.pick(0, 1) == 0 ? QColor(0xE8, 0x6E, 0x4C) : QColor(0xF4, 0xD6, 0x60));
  }
}

void lone_tree(Sketch& sketch) {
  constexpr int kBoughs = 6;
  const Inches radius = std::min(sketch.box().width(), sketch.box().height()) / 2;
  const QColor leaf{0x5E, 0x92, 0x42};
  sketch.shadow(sketch.patch(0.95), radius * 0.2);
  crown(sketch, {}, radius, leaf.darker(112));
  for (int bough = 0; bough < kBoughs; ++bough) {
    crown(sketch, heading((bough * 360.0 / kBoughs) + sketch.vary(-12, 12)) * (radius * 0.52), radius * 0.44, leaf);
  }
  crown(sketch, sketch.sun() * (radius * 0.08), radius * 0.5, leaf.lighter(112));
}

void fallen_tree(Sketch& sketch) {
  const Inches reach = sketch.box().width() / 2;
  const Inches spread = sketch.box().height() / 2;
  const QColor bark{0x8E, 0x68, 0x40};
  const Point root{-reach * 0.8, 0};
  const Polygon trunk{
      {root.x, -spread * 0.36}, {reach * 0.72, -spread * 0.12}, {reach * 0.72, spread * 0.12}, {root.x, spread * 0.36}};
  sketch.shadow(polygon_path(trunk), 0.2);
  const auto limb = [&](Point from, Point to, Inches width) {
    sketch.line(from, to, palette::kLine, width + (2 * kLineWidth));
    sketch.line(from, to, bark, width);
  };
  for (int branch = 0; branch < 5; ++branch) {
    const Point from{reach * (-0.15 + (0.2 * branch)), 0};
    const double side = branch % 2 == 0 ? -1 : 1;
    const Point tip = from + Point{reach * 0.22, side * spread * sketch.vary(0.5, 0.72)};
    limb(from, tip, spread * 0.11);
    if (branch > 1) crown(sketch, tip, spread * 0.32, {0x94, 0x9C, 0x48});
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
  const Inches radius = sketch.box().height() * 0.4;
  const Inches reach = std::max(0.0, (sketch.box().width() / 2) - radius);
  const int trees = std::clamp(static_cast<int>(2 * reach / (radius * 0.95)), 1, 40);
  sketch.draw(box_path(sketch.box().grown(-radius * 0.3), radius * 0.8), {0x2E, 0x4E, 0x2C});
  for (const int first : {1, 0}) {
    for (int tree = first; tree <= trees; tree += 2) {
      const Point at{-reach + (2 * reach * tree / trees), radius * (first == 1 ? 0.25 : -0.2)};
      crown(sketch, at, radius * sketch.vary(0.95, 1.1), first == 1 ? palette::kDarkLeaf : QColor(0x48, 0x7E, 0x40));
    }
  }
}

void farm_fields(Sketch& sketch) {
  const Box field = sketch.box();
  const double size = sketch.detail();
  const Inches headland = field.left + (field.width() * sketch.vary(0.55, 0.64));
  const Box green{field.left + 0.2, field.top + 0.2, headland - 0.1, field.bottom - 0.2};
  const Box gold{headland + 0.1, green.top, field.right - 0.2, green.bottom};
  sketch.draw(box_path(field, 0.25), palette::kEarth, palette::kDarkWood);
  sketch.fill(box_path(green, 0.12), {0x9C, 0x78, 0x4C});
  sketch.fill(box_path(gold, 0.12), {0xE2, 0xC4, 0x66});

  const int rows = std::clamp(static_cast<int>(green.height() / (0.62 * size)), 1, 30);
  const int plants = std::clamp(static_cast<int>(green.width() / (0.42 * size)), 1, 40);
  for (int row = 0; row < rows; ++row) {
    const Inches y = green.top + (green.height() * (row + 0.5) / rows);
    sketch.line({green.left + 0.2, y}, {green.right - 0.2, y}, {0x7C, 0x5C, 0x38}, 0.26 * size);
    for (int plant = 0; plant < plants; ++plant) {
      const Point at{green.left + (green.width() * (plant + 0.5) / plants), y + sketch.vary(-0.03, 0.03)};
      paint_shape(sketch.painter(), circle_path(at, sketch.vary(0.14, 0.19) * size), sketch.varied({0x86, 0xB4, 0x4E}),
                  round_pen(palette::kDarkLeaf, kLineWidth * 0.6));
    }
  }
  const int furrows = std::clamp(static_cast<int>(gold.width() / (0.32 * size)), 1, 40);
  for (int furrow = 0; furrow < furrows; ++furrow) {
    const Inches x = gold.left + (gold.width() * (furrow + 0.5) / furrows);
    stroke_dashed(sketch.painter(), line_path(Polyline{{x, gold.top + 0.15}, {x, gold.bottom - 0.15}}),
                  {{0xAE, 0x88, 0x30}, 0.09 * size, sketch.vary(0.2, 0.4), 0.16});
  }
}

void lone_palm(Sketch& sketch) { fronded(sketch, {sketch.box().centre()}, sketch.breadth() / 2, kCoconutPalm); }

}  // namespace

Illustrations plants_illustrations() {
  return {
      {"dense-jungle", dense_jungle}, {"dense-tree-line", dense_tree_line}, {"dense-undergrowth", dense_undergrowth},
      {"fallen-tree", fallen_tree},   {"farm-fields", farm_fields},         {"light-jungle", light_jungle},
      {"lone-tree", lone_tree},       {"sparse-jungle", sparse_jungle},     {"tall-grass", tall_grass},
      {"lone-palm", lone_palm}};
}

}  // namespace terrain::art
