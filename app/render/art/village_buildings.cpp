#include <algorithm>
#include <array>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/roofs.h"
#include "app/render/art/shapes.h"

/// Each has its front on its top side.
namespace terrain::art {
namespace {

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
  sketch.draw_fine(polygon_path(plank(sketch.at(0.2, 0.66), sketch.breadth() * 0.2, sketch.breadth() * 0.15, 6)),
                   palette::kWood);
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
  sketch.draw_fine(polygon_path(plank(sketch.at(0.36, 0.39), unit * 0.8, unit * 0.55, -12)), {0xD8, 0xCC, 0xAC});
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
  stroke_dashed(sketch.painter(), columns_in(inset(race, 0.12), race.width() / 4), {palette::kFoam, 0.06, 0.34, 0.3});
  sketch.fill(lobed(sketch.at(0.81, 0.83), std::min(race.width() * 0.45, race.height() * 0.16), 7, 0), palette::kFoam);
  sketch.pole(line_path(Polyline{sketch.at(0.6, 0.53), sketch.at(0.96, 0.53)}), palette::kDarkWood,
              0.16 * sketch.detail());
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

Illustrations village_buildings_illustrations() {
  return {{"workshop", workshop}, {"shed", shed}, {"hovel", hovel}, {"market", market}, {"watermill", watermill}};
}

}  // namespace terrain::art
