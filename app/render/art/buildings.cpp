#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/roofs.h"

/// Each has its front on its top side.
namespace terrain::art {
namespace {

void house(Sketch& sketch) {
  const QColor tile = sketch.varied(kTile, 7);
  yard(sketch, kPaving);
  roof(sketch, sketch.part(0.02, 0.22, 0.98, 0.98), tile, Ends::Hipped);
  roof(sketch, sketch.part(0.33, 0.02, 0.67, 0.38), tile, Ends::Gabled);
  chimney(sketch, sketch.part(0.66, 0.66, 0.84, 0.84).centre());
}

void hut(Sketch& sketch) {
  constexpr int kBundles = 28;
  const QColor straw{0xD2, 0xAE, 0x5C};
  const Inches radius = std::min(sketch.box().width(), sketch.box().height()) * 0.46;
  yard(sketch, palette::kEarth);
  sketch.draw(box_path(sketch.part(0.38, 0.01, 0.62, 0.3)), palette::kWood);
  sketch.shadow(circle_path({}, radius), 0.26);
  for (const double tier : {1.0, 0.7, 0.4}) {
    Polygon fringe;
    for (int bundle = 0; bundle < kBundles; ++bundle) {
      fringe.push_back(heading(bundle * 360.0 / kBundles) * (radius * tier * sketch.vary(0.94, 1.02)));
    }
    sketch.draw(polygon_path(fringe), straw);
    for (std::size_t bundle = 0; bundle < fringe.size(); ++bundle) {
      const QColor colour = sketch.varied(sketch.lit(straw, fringe[bundle]), 5);
      paint_shape(sketch.painter(), polygon_path(Polygon{{}, fringe[bundle], fringe[(bundle + 1) % fringe.size()]}),
                  colour, round_pen(colour.darker(130), kLineWidth * 0.5));
    }
    sketch.stroke(polygon_path(fringe), tier == 1 ? palette::kLine : palette::kDarkWood, kLineWidth);
  }
  sketch.draw(circle_path({}, radius * 0.1), palette::kDarkWood);
}

void warehouse(Sketch& sketch) {
  const Box dock = sketch.part(0, 0, 1, 0.26);
  yard(sketch, palette::kWood.lighter(118));
  for (const double share : {0.33, 0.66}) {
    const Inches y = dock.top + (dock.height() * share);
    sketch.line({dock.left, y}, {dock.right, y}, palette::kWood.darker(115), kLineWidth * 0.7);
  }
  crate(sketch, sketch.part(0.04, 0.02, 0.24, 0.24).centre(), 0.68, 8);
  barrel(sketch, sketch.part(0.78, 0.02, 0.96, 0.24).centre(), 0.32);
  roof(sketch, sketch.part(0, 0.26, 1, 1), {0x8C, 0x7A, 0x66}, Ends::Gabled);
  roof(sketch, sketch.part(0.36, 0.16, 0.64, 0.52), {0x9A, 0x86, 0x6E}, Ends::Gabled);
  sketch.line(sketch.part(0.5, 0.03, 0.5, 0.03).centre(), sketch.part(0.5, 0.2, 0.5, 0.2).centre(), palette::kLine,
              0.13);
}

void church(Sketch& sketch) {
  const QColor tile{0xBC, 0x5C, 0x3E};
  yard(sketch, kPaving);
  const Box apse = sketch.part(0.22, 0.71, 0.78, 0.99);
  sketch.shadow(circle_path(apse.centre(), apse.width() / 2), 0.22);
  sketch.draw(circle_path(apse.centre(), apse.width() / 2), tile.darker(110));
  roof(sketch, sketch.part(0.01, 0.53, 0.99, 0.76), tile, Ends::Gabled);
  roof(sketch, sketch.part(0.17, 0.2, 0.83, 0.86), tile, Ends::Gabled);
  const Box tower = sketch.part(0.22, 0.02, 0.78, 0.3);
  sketch.shadow(box_path(tower), 0.42);
  sketch.draw(box_path(tower), {0xF2, 0xEC, 0xDC});
  roof(sketch, tower.grown(-0.2), kSlate, Ends::Hipped);
  const Point middle = tower.centre();
  for (const auto& [colour, width] : {std::pair{palette::kLine, 0.28}, std::pair{QColor(0xF6, 0xDC, 0x82), 0.17}}) {
    sketch.line(middle + sketch.up() * 0.6, middle - sketch.up() * 0.65, colour, width);
    const Point arm = Point{-sketch.up().y, sketch.up().x} * 0.4;
    sketch.line(middle + sketch.up() * 0.2 - arm, middle + sketch.up() * 0.2 + arm, colour, width);
  }
}

void manor(Sketch& sketch) {
  yard(sketch, kPaving);
  for (const double left : {0.29, 0.59}) {
    const Box bed = sketch.part(left, 0.05, left + 0.12, 0.27);
    sketch.draw(box_path(bed, 0.15), palette::kLeaf, palette::kDarkLeaf);
  }
  roof(sketch, sketch.part(0.12, 0.36, 0.88, 0.96), kSlate, Ends::Gabled);
  roof(sketch, sketch.part(0.01, 0.03, 0.26, 0.98), kSlate, Ends::Hipped);
  roof(sketch, sketch.part(0.74, 0.03, 0.99, 0.98), kSlate, Ends::Hipped);
  roof(sketch, sketch.part(0.425, 0.2, 0.575, 0.6), kSlate.lighter(115), Ends::Gabled);
  chimney(sketch, sketch.part(0.33, 0.66, 0.33, 0.66).centre());
  chimney(sketch, sketch.part(0.67, 0.66, 0.67, 0.66).centre());
}

void tower_fort(Sketch& sketch) {
  constexpr int kMerlons = 12;
  constexpr Inches kWall = 0.56;
  const Box box = sketch.box();
  const Box walls = box.grown(-kWall / 2);
  const Inches radius = box.height() / 2;
  const Point keep{box.left + radius, 0};
  sketch.shadow(box_path({keep.x, box.top, box.right, box.bottom}), 0.26);
  sketch.draw(box_path({keep.x, box.top, box.right, box.bottom}), palette::kEarth);
  sketch.draw(polygon_path(plank({0, walls.top}, 1.2, kWall * 0.6)), palette::kWood);
  masonry(sketch, {keep.x, walls.top}, {-0.55, walls.top}, kWall, 0.6);
  masonry(sketch, {0.55, walls.top}, {box.right, walls.top}, kWall, 0.6);
  masonry(sketch, {keep.x, walls.bottom}, {box.right, walls.bottom}, kWall, 0.6);
  masonry(sketch, {walls.right, box.top}, {walls.right, box.bottom}, kWall, 0.6);
  cannon(sketch, {walls.right - 0.85, -0.55}, 90);
  cannon(sketch, {walls.right - 0.85, 0.55}, 90);
  barrel(sketch, {0.9, walls.bottom - 0.65}, 0.26);

  sketch.shadow(circle_path(keep, radius), 0.4);
  sketch.draw(circle_path(keep, radius), palette::kStone.darker(125));
  for (int merlon = 0; merlon < kMerlons; ++merlon) {
    const Degrees way = merlon * 360.0 / kMerlons;
    sketch.draw(polygon_path(plank(keep + heading(way) * (radius * 0.86), radius * 0.3, radius * 0.24, way)),
                sketch.lit(palette::kStone.lighter(112), heading(way)));
  }
  sketch.draw(circle_path(keep, radius * 0.72), palette::kWood.lighter(112));
  for (int board = -2; board <= 2; ++board) {
    const Inches y = radius * 0.24 * board;
    const Inches half = std::sqrt(std::max(0.0, (radius * radius * 0.5) - (y * y)));
    sketch.line(keep + Point{-half, y}, keep + Point{half, y}, palette::kWood.darker(120), kLineWidth * 0.7);
  }
  cannon(sketch, keep + heading(315) * (radius * 0.25), 315);
}

}  // namespace

Illustrations buildings_illustrations() {
  return {{"church", church}, {"house", house},           {"hut", hut},
          {"manor", manor},   {"tower-fort", tower_fort}, {"warehouse", warehouse}};
}

}  // namespace terrain::art
