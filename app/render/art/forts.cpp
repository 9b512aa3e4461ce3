#include "app/render/art/layers.h"

/// Each faces its top side.
namespace terrain::art {
namespace {

void fortified_line(Sketch& sketch) {
  constexpr int kSegments = 8;
  const Inches thickness = sketch.breadth() * 0.62;
  sketch.draw(box_path(sketch.box(), 0.1), palette::kEarth, palette::kDarkWood);
  Places rubble;
  QPainterPath walls;
  QPainterPath merlons;
  for (const Box& segment : cells_of(sketch.box(), kSegments, 1)) {
    const Inches breach = segment.left + (segment.width() * sketch.vary(0.4, 0.6));
    for (const double side : {-1, 1}) {
      const Inches end = segment.centre().x + (side * segment.width() * 0.49);
      const auto broken = [&](double down) {
        return Point{breach + (side * segment.width() * sketch.vary(0.1, 0.2)), thickness * down};
      };
      walls.addPath(polygon_path(Polygon{
          {end, -thickness / 2}, broken(-0.5), broken(-0.15), broken(0.15), broken(0.5), {end, thickness / 2}}));
      for (const double share : {0.05, 0.19}) {
        merlons.addPath(oblong({end - (side * segment.width() * share), thickness * -0.3}, segment.width() * 0.09,
                               thickness * 0.44));
      }
    }
    for (const double down : {-0.32, 0.02, 0.32}) {
      rubble.push_back({breach + (segment.width() * sketch.vary(-0.08, 0.08)), down * segment.height()});
    }
  }
  sketch.solid(walls, palette::kStone.darker(118), 0.2);
  sketch.draw(merlons, palette::kStone.lighter(120));
  boulders(sketch, rubble, thickness * 0.19, palette::kStone);
}

void gun_emplacement(Sketch& sketch) {
  const Inches bank = sketch.breadth() * 0.22;
  const QPainterPath rampart = line_path(Polyline{sketch.at(0.06, 0.97), sketch.at(0.07, 0.4), sketch.at(0.18, 0.14),
                                                  sketch.at(0.82, 0.14), sketch.at(0.93, 0.4), sketch.at(0.94, 0.97)});
  yard(sketch, palette::kEarth);
  sketch.band(sketch.in_lee(rampart, 0.3), palette::faded(palette::kShadow, 0.8), bank);
  sketch.band(rampart, palette::kLine, bank + kLineWidth);
  sketch.band(rampart, palette::kSoil, bank - kLineWidth);
  sketch.dots(rampart, palette::kLine, bank * 0.72, bank * 0.72);
  sketch.dots(rampart, {0xC4, 0x9A, 0x58}, bank * 0.62, bank * 0.72);
  sketch.dots(rampart, palette::kDarkWood, bank * 0.34, bank * 0.72);
  Places shot;
  for (const double x : {0.29, 0.5, 0.71}) {
    sketch.draw(polygon_path(Polygon{sketch.at(x - 0.05, 0.02), sketch.at(x + 0.05, 0.02), sketch.at(x + 0.025, 0.28),
                                     sketch.at(x - 0.025, 0.28)}),
                palette::kEarth.darker(112));
    decking(sketch, sketch.part(x - 0.075, 0.27, x + 0.075, 0.7), palette::kWood.lighter(130));
    cannon(sketch, sketch.at(x, 0.42), 0, bank * 1.9);
    for (const Degrees way : {0, 120, 240}) shot.push_back(sketch.at(x, 0.84) + heading(way) * (bank * 0.14));
  }
  sketch.draw(discs(shot, bank * 0.11), {0x44, 0x46, 0x4C});
  barrel(sketch, sketch.at(0.81, 0.84), bank * 0.3);
}

void palisade_fort(Sketch& sketch) {
  const Inches tower = sketch.breadth() * 0.16;
  yard(sketch, palette::kEarth);
  roof(sketch, sketch.part(0.3, 0.5, 0.7, 0.84), palette::kStraw, Ends::Gabled, Roofing::Thatch);
  barrel(sketch, sketch.at(0.22, 0.5), tower * 0.4);
  cannon(sketch, sketch.at(0.82, 0.5), 90, tower * 1.5);
  Boundary{palisade, 0.42}(sketch);
  for (const Point at : sketch.box().grown(-tower).corners())
    roof(sketch, Box{}.grown(tower).moved(at), palette::kWood, Ends::Hipped, Roofing::Boards);
}

}  // namespace

Illustrations forts_illustrations() {
  return {{"fortified-line", fortified_line}, {"gun-emplacement", gun_emplacement}, {"palisade-fort", palisade_fort}};
}

}  // namespace terrain::art
