#include "app/render/art/layers.h"

/// Each has its front on its top side.
namespace terrain::art {
namespace {

void house(Sketch& sketch) {
  const QColor tile = sketch.varied(kTile, 7);
  yard(sketch, kPaving);
  roof(sketch, sketch.part(0.02, 0.22, 0.98, 0.98), tile, Ends::Hipped);
  roof(sketch, sketch.part(0.33, 0.02, 0.67, 0.38), tile, Ends::Gabled);
  chimney(sketch, sketch.at(0.75, 0.75));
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
  yard(sketch, palette::kWood.lighter(118));
  for (const double y : {0.086, 0.172})
    sketch.line(sketch.at(0, y), sketch.at(1, y), palette::kWood.darker(115), kLineWidth * 0.7);
  crate(sketch, sketch.at(0.14, 0.13), 0.68, 8);
  barrel(sketch, sketch.at(0.87, 0.13), 0.32);
  roof(sketch, sketch.part(0, 0.26, 1, 1), {0x94, 0x80, 0x68}, Ends::Gabled, Roofing::Boards);
  roof(sketch, sketch.part(0.36, 0.16, 0.64, 0.52), {0xA0, 0x8C, 0x72}, Ends::Gabled, Roofing::Boards);
  sketch.line(sketch.at(0.5, 0.03), sketch.at(0.5, 0.2), palette::kLine, 0.13);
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
  sketch.solid(box_path(tower), {0xF2, 0xEC, 0xDC}, 0.38);
  roof(sketch, tower.grown(-0.2), kSlate, Ends::Hipped);
  sketch.pole(upright_cross(tower.centre(), sketch.up() * 0.62), {0xEC, 0xCC, 0x6C}, 0.1);
}

void manor(Sketch& sketch) {
  yard(sketch, kPaving);
  for (const double left : {0.29, 0.59})
    sketch.draw(box_path(sketch.part(left, 0.05, left + 0.12, 0.27), 0.15), palette::kLeaf, palette::kDarkLeaf);
  roof(sketch, sketch.part(0.12, 0.36, 0.88, 0.96), kSlate, Ends::Gabled);
  roof(sketch, sketch.part(0.01, 0.03, 0.26, 0.98), kSlate, Ends::Hipped);
  roof(sketch, sketch.part(0.74, 0.03, 0.99, 0.98), kSlate, Ends::Hipped);
  roof(sketch, sketch.part(0.425, 0.2, 0.575, 0.6), kSlate.lighter(115), Ends::Gabled);
  chimney(sketch, sketch.at(0.33, 0.66));
  chimney(sketch, sketch.at(0.67, 0.66));
}

void tower_fort(Sketch& sketch) {
  constexpr int kMerlons = 12;
  constexpr Inches kWall = 0.56;
  const Box box = sketch.box();
  const Box walls = box.grown(-kWall / 2);
  const Inches radius = box.height() / 2;
  const Point keep{box.left + radius, 0};
  sketch.solid(box_path({keep.x, box.top, box.right, box.bottom}), palette::kEarth, 0.26);
  sketch.draw(oblong({0, walls.top}, 1.2, kWall * 0.6), palette::kWood);
  masonry(sketch, {keep.x, walls.top}, {-0.55, walls.top}, kWall, 0.6);
  masonry(sketch, {0.55, walls.top}, {box.right, walls.top}, kWall, 0.6);
  masonry(sketch, {keep.x, walls.bottom}, {box.right, walls.bottom}, kWall, 0.6);
  masonry(sketch, {walls.right, box.top}, {walls.right, box.bottom}, kWall, 0.6);
  cannon(sketch, {walls.right - 0.85, -0.55}, 90);
  cannon(sketch, {walls.right - 0.85, 0.55}, 90);
  barrel(sketch, {0.9, walls.bottom - 0.65}, 0.26);

  sketch.solid(circle_path(keep, radius), palette::kStone.darker(125), 0.36);
  for (int merlon = 0; merlon < kMerlons; ++merlon) {
    const Degrees way = merlon * 360.0 / kMerlons;
    sketch.draw(oblong(keep + heading(way) * (radius * 0.86), radius * 0.3, radius * 0.24, way),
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

void workshop(Sketch& sketch) {
  const Inches unit = sketch.breadth() / 4;
  yard(sketch, palette::kEarth);
  decking(sketch, sketch.part(0.06, 0.07, 0.36, 0.22), palette::kWood.lighter(125));
  sketch.solid(box_path(sketch.part(0.7, 0.05, 0.95, 0.3)), palette::kStone, 0.14);
  sketch.draw(circle_path(sketch.at(0.825, 0.175), unit * 0.3), {0xE2, 0x54, 0x22});
  sketch.fill(circle_path(sketch.at(0.825, 0.175), unit * 0.15), {0xFF, 0xD8, 0x6A});
  sketch.solid(polygon_path(Polygon{sketch.at(0.44, 0.13), sketch.at(0.56, 0.13), sketch.at(0.64, 0.17),
                                    sketch.at(0.56, 0.21), sketch.at(0.44, 0.21)}),
               {0x54, 0x58, 0x60}, 0.1);
  roof(sketch, sketch.part(0.02, 0.34, 0.98, 0.98), {0xA8, 0x60, 0x48}, Ends::Gabled);
  chimney(sketch, sketch.at(0.8, 0.52), unit * 1.4);
}

void shed(Sketch& sketch) {
  const QColor boards = sketch.varied({0xA4, 0x94, 0x7C}, 6);
  yard(sketch, palette::kEarth);
  log_pile(sketch, sketch.part(0.74, 0.3, 0.96, 0.56));
  barrel(sketch, sketch.at(0.85, 0.78), sketch.breadth() * 0.09);
  roof(sketch, sketch.part(0.04, 0.08, 0.7, 0.97), boards, Ends::Gabled, Roofing::Boards);
  sketch.draw_fine(oblong(sketch.at(0.2, 0.66), sketch.breadth() * 0.2, sketch.breadth() * 0.15, 6), palette::kWood);
}

void hovel(Sketch& sketch) {
  const Inches unit = sketch.breadth() / 4;
  yard(sketch, palette::kEarth.darker(110));
  sketch.draw_fine(blot(sketch, sketch.at(0.2, 0.13), unit, unit * 0.55), {0x8C, 0xA0, 0x98});
  decking(sketch, sketch.part(0.42, 0.04, 0.64, 0.34), palette::kWood.darker(112));
  {
    const PainterScope scope(sketch.painter());
    sketch.painter().rotate(sketch.vary(3, 5));
    roof(sketch, sketch.part(0.09, 0.25, 0.93, 0.93), {0x9C, 0x8C, 0x5C}, Ends::Hipped, Roofing::Thatch);
  }
  const Point hole = sketch.at(0.62, 0.73);
  sketch.draw(star(hole, unit * 0.48, 6, 0.62, 20), {0x30, 0x26, 0x1C});
  sketch.stroke(columns_in(Box{}.grown(unit * 0.32).moved(hole), unit * 0.3), palette::kWood, 0.06);
  sketch.draw_fine(oblong(sketch.at(0.36, 0.39), unit * 0.8, unit * 0.55, -12), {0xD8, 0xCC, 0xAC});
  sketch.fill(blot(sketch, sketch.at(0.2, 0.68), unit * 0.6, unit * 0.7), {0x78, 0x8C, 0x48});
}

void market(Sketch& sketch) {
  constexpr std::array kCloths{QColor(0xC0, 0x48, 0x38), QColor(0x3C, 0x6C, 0x9C), QColor(0xDC, 0xA8, 0x34),
                               QColor(0x4C, 0x8C, 0x54)};
  auto cloth = static_cast<std::size_t>(sketch.pick(0, 3));
  yard(sketch, kPaving);
  for (const double left : {0.03, 0.24, 0.59, 0.8}) {
    const Box counter = sketch.part(left + 0.01, 0.04, left + 0.16, 0.15);
    sketch.draw(box_path(counter), palette::kWood);
    seedlings(sketch, counter, counter.height() * 0.8, kCloths.at((cloth + 2) % kCloths.size()).lighter(125));
    awning(sketch, sketch.part(left, 0.15, left + 0.17, 0.45), kCloths.at(cloth++ % kCloths.size()));
  }
  well(sketch, sketch.at(0.5, 0.3), sketch.breadth() * 0.09);
  roof(sketch, sketch.part(0.02, 0.54, 0.98, 0.98), kTile, Ends::Hipped);
}

void watermill(Sketch& sketch) {
  const Box race = sketch.part(0.7, 0, 0.93, 1);
  const Box wheel = sketch.part(0.73, 0.26, 0.89, 0.8);
  yard(sketch, palette::kGrass);
  sketch.draw(box_path(race), palette::kWater, palette::kWaterEdge);
  sketch.dashes(columns_in(inset(race, 0.12), race.width() / 4), {palette::kFoam, 0.06, 0.34, 0.3});
  sketch.fill(lobed(sketch.at(0.81, 0.83), std::min(race.width() * 0.45, race.height() * 0.16), 7, 0), palette::kFoam);
  sketch.pole(line_path(sketch.at(0.6, 0.53), sketch.at(0.96, 0.53)), palette::kDarkWood, 0.16 * sketch.detail());
  sketch.solid(box_path(wheel), palette::kDarkWood.darker(130), 0.2);
  // The paddles crowd together where the wheel turns away.
  QPainterPath paddles;
  for (int paddle = -4; paddle <= 4; ++paddle) {
    const Inches y = wheel.centre().y + (std::sin(radians(paddle * 18)) * wheel.height() / 2);
    add_line(paddles, {wheel.left, y}, {wheel.right, y});
  }
  for (const Inches x : {wheel.left, wheel.right}) add_line(paddles, {x, wheel.top}, {x, wheel.bottom});
  sketch.pole(paddles, palette::kWood.lighter(120), 0.09 * sketch.detail());
  sketch.fill(box_path(sketch.part(0.26, 0.01, 0.42, 0.3)), palette::kRoad);
  sketch.solid(circle_path(sketch.at(0.12, 0.12), sketch.breadth() * 0.085), palette::kStone.lighter(115), 0.06);
  sketch.fill(circle_path(sketch.at(0.12, 0.12), sketch.breadth() * 0.02), palette::kLine);
  roof(sketch, sketch.part(0.03, 0.25, 0.68, 0.95), sketch.varied(kTile, 6), Ends::Gabled);
  chimney(sketch, sketch.at(0.14, 0.6), sketch.detail());
}

}  // namespace

Illustrations buildings_illustrations() {
  return {
      {"church", church},       {"house", house},       {"hut", hut},   {"manor", manor}, {"tower-fort", tower_fort},
      {"warehouse", warehouse}, {"workshop", workshop}, {"shed", shed}, {"hovel", hovel}, {"market", market},
      {"watermill", watermill}};
}

}  // namespace terrain::art
