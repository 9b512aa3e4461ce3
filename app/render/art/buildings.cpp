#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/roofs.h"
#include "app/render/art/shapes.h"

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
  constexpr int kPlanes = 24;
  const QColor straw = sketch.varied({0xD6, 0xB0, 0x58}, 6);
  const Inches radius = sketch.breadth() * 0.48;
  yard(sketch, palette::kEarth);
  sketch.shadow(circle_path({}, radius), 0.25);
  sketch.draw(box_path(sketch.part(0.39, 0, 0.61, 0.3)), palette::kWood);
  sketch.fill(star({}, radius * 0.98, 40, 0.95, 0), straw.darker(150));
  for (const double tier : {0.95, 0.68, 0.38}) {
    if (tier < 0.9)
      sketch.fill(circle_path(sketch.sun() * -0.07, radius * tier), palette::faded(palette::kShadow, 0.6));
    for (int plane = 0; plane < kPlanes; ++plane) {
      Polygon wedge{{}};
      for (int step = 0; step <= 4; ++step)
        wedge.push_back(heading((plane + (step * 0.27)) * 360 / kPlanes) * (radius * tier * sketch.vary(0.95, 1.03)));
      const QColor colour = sketch.varied(sketch.lit(straw, wedge[3]), 4);
      sketch.fill(polygon_path(wedge), colour);
      sketch.line(wedge[2] * sketch.vary(0.4, 0.7), wedge[2] * 0.97, colour.darker(124), kLineWidth * 0.5);
    }
  }
  sketch.draw(circle_path({}, radius * 0.07), palette::kDarkWood);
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
  roof(sketch, sketch.part(0, 0.26, 1, 1), {0x94, 0x80, 0x68}, Ends::Gabled, Roofing::Boards);
  roof(sketch, sketch.part(0.36, 0.16, 0.64, 0.52), {0xA0, 0x8C, 0x72}, Ends::Gabled, Roofing::Boards);
  sketch.line(sketch.part(0.5, 0.03, 0.5, 0.03).centre(), sketch.part(0.5, 0.2, 0.5, 0.2).centre(), palette::kLine,
              0.13);
}

void church(Sketch& sketch) {
  const QColor tile{0xBC, 0x5C, 0x3E};
  yard(sketch, kPaving);
  const Box apse = sketch.part(0.22, 0.71, 0.78, 0.99);
  sketch.shadow(circle_path(apse.centre(), apse.width() / 2), 0.22);
  for (int plane = 0; plane < 6; ++plane) {
    const auto eave = [&](int corner) { return apse.centre() + heading(90 + (30 * corner)) * (apse.width() / 2); };
    sketch.draw_fine(polygon_path(Polygon{apse.centre(), eave(plane), eave(plane + 1)}),
                     sketch.lit(tile, heading(105 + (30 * plane))));
  }
  roof(sketch, sketch.part(0.01, 0.53, 0.99, 0.76), tile, Ends::Gabled);
  roof(sketch, sketch.part(0.17, 0.2, 0.83, 0.86), tile, Ends::Gabled);
  const Box tower = sketch.part(0.22, 0.02, 0.78, 0.3);
  sketch.shadow(box_path(tower), 0.38);
  sketch.draw(box_path(tower), {0xF2, 0xEC, 0xDC});
  roof(sketch, tower.grown(-0.2), kSlate, Ends::Hipped);
  const Point middle = tower.centre();
  for (const auto& [colour, width] :
       {std::pair{QColor(0x7C, 0x5C, 0x20), 0.17}, std::pair{QColor(0xEC, 0xCC, 0x6C), 0.09}}) {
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

  sketch.shadow(circle_path(keep, radius), 0.36);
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
