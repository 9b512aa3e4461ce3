#include "app/render/art/layers.h"

/// Scatter terrain, an inch or two long.
namespace terrain::art {
namespace {

void barrels(Sketch& sketch) {
  const Inches radius = std::min(sketch.box().width() * 0.17, sketch.box().height() * 0.25);
  for (const Point share :
       {Point{0.17, 0.28}, Point{0.5, 0.25}, Point{0.83, 0.3}, Point{0.32, 0.72}, Point{0.67, 0.74}}) {
    barrel(sketch, sketch.at(share.x, share.y), radius);
  }
}

void crates(Sketch& sketch) {
  const Inches side = std::min(sketch.box().width() * 0.44, sketch.box().height() * 0.52);
  crate(sketch, sketch.at(0.25, 0.3), side, sketch.vary(-6, 6));
  crate(sketch, sketch.at(0.75, 0.33), side * 0.92, sketch.vary(-12, 12));
  crate(sketch, sketch.at(0.5, 0.7), side, sketch.vary(10, 25));
}

void ox_cart(Sketch& sketch) {
  const Inches unit = sketch.breadth();
  QPainterPath wheels;
  for (const double y : {0.08, 0.92}) add_line(wheels, sketch.at(0.14, y), sketch.at(0.52, y));
  add_line(wheels, sketch.at(0.33, 0.03), sketch.at(0.33, 0.97));
  sketch.pole(wheels, palette::kDarkWood, unit * 0.07);
  QPainterPath yoke = line_path(sketch.at(0.5, 0.5), sketch.at(0.98, 0.5));
  add_line(yoke, sketch.at(0.92, 0.2), sketch.at(0.92, 0.8));
  sketch.pole(yoke, palette::kWood.lighter(120), unit * 0.06);
  decking(sketch, sketch.part(0.02, 0.19, 0.66, 0.81), palette::kWood.lighter(115));
  sketch.draw_fine(
      lobed(sketch.at(0.25, 0.5), std::min(unit, sketch.box().width() * 0.6) * 0.27, 7, sketch.vary(0, 360)),
      palette::kStraw.lighter(112));
}

void grave_boards(Sketch& sketch) {
  plot(sketch, palette::faded(palette::kEarth, 0.5));
  QPainterPath mounds;
  QPainterPath crosses;
  const std::vector<Box> graves = cells_of(inset(sketch.box(), 0.06), 3, 1);
  const Inches unit = std::min(graves.front().width(), graves.front().height() / 2);
  for (const Box& grave : graves) {
    const Point head = grave.centre() - Point{0, grave.height() * 0.2};
    mounds.addPath(box_path(
        {head.x - (unit * 0.32), head.y + (unit * 0.2), head.x + (unit * 0.32), grave.bottom - 0.05}, unit * 0.26));
    crosses.addPath(upright_cross(head, heading(sketch.vary(-9, 9)) * (unit * 0.45)));
  }
  sketch.solid(mounds, palette::kSoil, 0.05);
  sketch.pole(crosses, {0xF0, 0xE6, 0xCC}, unit * 0.15);
}

void crane(Sketch& sketch) {
  const Inches unit = sketch.breadth();
  const Point mast = sketch.at(0.28, 0.58);
  const Point tip = sketch.at(0.85, 0.24);
  const Point foot = heading(bearing(tip - mast) + 90) * (unit * 0.15);
  decking(sketch, sketch.part(0.02, 0.2, 0.56, 0.97), palette::kWood.lighter(128));
  sketch.solid(circle_path(mast, unit * 0.26), palette::kDarkWood.lighter(125), 0.08);
  crate(sketch, sketch.at(0.84, 0.76), unit * 0.32, 8);
  sketch.line(tip, sketch.at(0.84, 0.76), palette::kLine, kLineWidth);
  QPainterPath jib = polygon_path(Polygon{mast - foot, tip, mast + foot});
  jib.addPath(line_path(Polyline{mast - foot, between(mast + foot, tip, 0.3), between(mast - foot, tip, 0.5)}));
  sketch.stroke(sketch.in_lee(jib, 0.2), palette::kShadow, unit * 0.07);
  sketch.pole(jib, palette::kWood.lighter(112), unit * 0.055);
  sketch.draw(discs({mast, tip}, unit * 0.075), palette::kStone.darker(130));
}

void boat_under_construction(Sketch& sketch) {
  const Inches unit = sketch.breadth();
  const auto gunwale = [&sketch](double along, double side) {
    return sketch.at(0.05 + (0.92 * along), 0.5 + (side * 0.4 * std::sin(radians(35 + (145 * along)))));
  };
  sketch.stroke(columns_in(sketch.part(0, 0.03, 0.9, 0.97), sketch.box().width() * 0.3), palette::kDarkWood,
                unit * sketch.vary(0.06, 0.11));
  Polygon hull;
  Polygon planked;
  QPainterPath frames = line_path(sketch.at(0.02, 0.5), sketch.at(0.99, 0.5));
  for (int step = -8; step <= 8; ++step) {
    const double along = 1 - (std::abs(step) / 8.0);
    hull.push_back(gunwale(along, step < 0 ? -1 : 1));
    if (along < 0.4) planked.push_back(hull.back());
    if (step > 0 && step < 6) add_line(frames, gunwale(along, -1), gunwale(along, 1));
  }
  sketch.shadow(polygon_path(hull), 0.08);
  sketch.pole(frames, {0xEC, 0xD0, 0x98}, unit * 0.05);
  sketch.draw(polygon_path(planked), sketch.varied(palette::kWood.lighter(118)));
  sketch.band(rows_in(sketch.part(0.05, 0.24, 0.39, 0.76), unit * 0.15), palette::kDarkWood, kLineWidth * 0.5);
  sketch.pole(polygon_path(hull), sketch.varied(palette::kWood), unit * 0.045);
}

void lone_haystack(Sketch& sketch) {
  haystack(sketch, sketch.box().centre(), sketch.breadth() * sketch.vary(0.44, 0.5));
}

void lone_log_pile(Sketch& sketch) {
  const Inches girth = sketch.box().height() / 4.4;
  sketch.shadow(box_path(sketch.part(0.08, 0.06, 0.92, 0.94)), 0.12);
  for (const double row : {-1.5, -0.5, 0.5, 1.5, -1.0, 1.0, 0.0}) {
    const Box log{sketch.at(sketch.vary(0, 0.14), 0).x, (row - 0.5) * girth, sketch.at(sketch.vary(0.86, 1), 0).x,
                  (row + 0.5) * girth};
    const QColor bark = sketch.varied(std::fmod(row, 1) == 0 ? QColor(0x9C, 0x74, 0x48) : QColor(0x78, 0x56, 0x36));
    sketch.draw(box_path(log, girth * 0.3), bark);
    sketch.line({log.left + girth, log.centre().y - (girth * 0.15)},
                {log.right - girth, log.centre().y - (girth * 0.15)}, bark.lighter(122), girth * 0.2);
    sketch.draw_fine(oval({log.right - (girth * 0.2), log.centre().y}, girth * 0.45, girth * 0.9, 0),
                     {0xE4, 0xC8, 0x94});
  }
}

void village_well(Sketch& sketch) {
  shingle(sketch, sketch.scatter(sketch.breadth() * 0.2, 0.05), 0.07, palette::kStone);
  well(sketch, sketch.box().centre(), sketch.breadth() * 0.4);
}

}  // namespace

Illustrations scatter_illustrations() {
  return {{"barrels", barrels},           {"crates", crates},     {"ox-cart", ox_cart},
          {"grave-boards", grave_boards}, {"crane", crane},       {"haystack", lone_haystack},
          {"log-pile", lone_log_pile},    {"well", village_well}, {"boat-under-construction", boat_under_construction}};
}

}  // namespace terrain::art
