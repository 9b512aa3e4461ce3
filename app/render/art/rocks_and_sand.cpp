#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"

namespace terrain::art {
namespace {

QPainterPath flame(Point foot, Point up, Inches height) {
  const Point right{-up.y, up.x};
  const auto at = [&](double across, double along) {
    return to_qt(foot + right * (across * height) + up * (along * height));
  };
  QPainterPath shape(at(0, 0));
  shape.cubicTo(at(-0.42, 0), at(-0.42, 0.36), at(-0.24, 0.62));
  shape.quadTo(at(-0.2, 0.48), at(-0.1, 0.44));
  shape.quadTo(at(-0.16, 0.76), at(0.08, 1));
  shape.cubicTo(at(0.06, 0.66), at(0.36, 0.56), at(0.33, 0.26));
  shape.quadTo(at(0.3, 0), at(0, 0));
  return shape;
}

void large_rocks(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area({0xCB, 0xC5, 0x9C});
  for (const Point at : sketch.scatter(0.8 * size, 0.3)) pebble(sketch, at, sketch.vary(0.08, 0.16) * size);
  for (const Point at : sketch.scatter(1.5 * size, 0.55 * size)) rock(sketch, at, sketch.vary(0.4, 0.6) * size);
  for (const Point at : sketch.scatter(1.7 * size, 1.0 * size)) rock(sketch, at, sketch.vary(1.0, 1.3) * size);
}

void ledges(Sketch& sketch) {
  const QColor stone{0xB8, 0xA8, 0x8C};
  const Inches rise = sketch.box().height() * 0.1;
  for (int tier = 0; tier < 3; ++tier) {
    const double scale = 1 - (0.27 * tier);
    const Point middle{sketch.box().width() * 0.03 * tier, -rise * 0.95 * tier};
    Polygon foot;
    Polygon lip;
    for (const Point corner : sketch.outline()) {
      foot.push_back(middle + corner * (scale * sketch.vary(0.88, 1.0)));
      lip.push_back(between(middle, foot.back(), 0.9) - Point{0, rise * 0.4});
    }
    sketch.shadow(polygon_path(foot), 0.2);
    sketch.draw(polygon_path(foot), stone.darker(150));
    for (std::size_t corner = 0; corner < foot.size(); ++corner) {
      const std::size_t next = (corner + 1) % foot.size();
      const QColor face = sketch.varied(sketch.lit(stone.darker(128), foot[corner] - middle), 9);
      paint_shape(sketch.painter(), polygon_path(Polygon{foot[corner], foot[next], lip[next], lip[corner]}), face,
                  round_pen(palette::faded(palette::kLine, 0.7), kLineWidth * 0.6));
    }
    sketch.draw(polygon_path(lip), stone.lighter(103 + (7 * tier)));
    const Point crack = lip[static_cast<std::size_t>(sketch.pick(0, static_cast<int>(lip.size()) - 1))];
    sketch.stroke(line_path(Polyline{crack, between(crack, middle, 0.2) + Point{0.15, 0}, between(crack, middle, 0.4)}),
                  stone.darker(170), kLineWidth * 0.7);
  }
}

void rocky_ground(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area({0xCC, 0xC2, 0xA2});
  for (const Point at : sketch.scatter(0.5 * size, 0.25)) pebble(sketch, at, sketch.vary(0.05, 0.14) * size);
  for (const Point at : sketch.scatter(1.25 * size, 0.5 * size)) rock(sketch, at, sketch.vary(0.2, 0.34) * size);
}

void loose_sand(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area({0xF1, 0xDF, 0xA6});
  sketch.fill(sketch.patch(0.82), {0xF6, 0xE7, 0xB6});
  QPainterPath grains;
  for (const Point at : sketch.scatter(0.38 * size, 0.2)) grains.addEllipse(to_qt(at), 0.03, 0.03);
  sketch.fill(grains, {0xB8, 0x98, 0x58});
  for (const Point at : sketch.scatter(1.2 * size, 0.95 * size)) {
    const Inches reach = sketch.vary(0.65, 0.9) * size;
    QPainterPath dune(to_qt(at + Point{-reach, 0.1}));
    dune.cubicTo(to_qt(at + Point{-reach * 0.3, -reach * 0.5}), to_qt(at + Point{reach * 0.3, -reach * 0.1}),
                 to_qt(at + Point{reach, 0}));
    const QPainterPath crest = dune;
    dune.cubicTo(to_qt(at + Point{reach * 0.3, reach * 0.2}), to_qt(at + Point{-reach * 0.3, -reach * 0.1}),
                 to_qt(at + Point{-reach, 0.1}));
    sketch.fill(dune, {0xE2, 0xC8, 0x86});
    sketch.stroke(crest, {0xB8, 0x98, 0x58}, kLineWidth * 0.9);
  }
}

void burning_area(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.draw(sketch.patch(), {0x62, 0x52, 0x40});
  sketch.fill(sketch.patch(0.88), {0x38, 0x2E, 0x2A});
  sketch.fill(sketch.patch(0.6), {0x6E, 0x30, 0x1C});
  for (const Point at : sketch.scatter(1.3 * size, 0.7 * size)) {
    sketch.draw(polygon_path(plank(at, 1.1 * size, 0.16 * size, sketch.vary(0, 180))), {0x1E, 0x1A, 0x18},
                {0x8A, 0x80, 0x76});
  }
  for (const Point at : sketch.scatter(0.6 * size, 0.35)) sketch.fill(circle_path(at, 0.05), {0xF6, 0x9A, 0x38});
  std::vector<Point> fires = sketch.scatter(1.05 * size, 0.8 * size);
  std::ranges::sort(fires, std::greater(), [&sketch](Point at) { return dot(at, sketch.up()); });
  for (const Point at : fires) {
    const Inches height = sketch.vary(1.1, 1.6) * size;
    const Point foot = at - sketch.up() * (height * 0.4);
    sketch.draw(flame(foot, sketch.up(), height), {0xE2, 0x54, 0x22}, {0x7A, 0x22, 0x10});
    sketch.fill(flame(foot, sketch.up(), height * 0.68), {0xF7, 0x9E, 0x2E});
    sketch.fill(flame(foot, sketch.up(), height * 0.38), {0xFF, 0xE8, 0x8A});
  }
}

void hill(Sketch& sketch) {
  const QColor slope{0xBE, 0xB4, 0x72};
  sketch.shadow(sketch.patch(), 0.22);
  sketch.draw(sketch.patch(), slope, slope.darker(240));
  // Hachures, as on an old map: heavier on the slopes that face away from the sun.
  const Polygon& foot = sketch.outline();
  for (std::size_t corner = 0; corner < foot.size(); ++corner) {
    for (const double share : {0.0, 0.25, 0.5, 0.75}) {
      const Point edge = between(foot[corner], foot[(corner + 1) % foot.size()], share);
      const double shade = 0.5 - (0.5 * dot(edge, sketch.sun()) / std::max(length(edge), 1e-9));
      sketch.line(edge * 0.8, edge * sketch.vary(0.9, 0.96), palette::faded(slope.darker(210), 0.3 + (0.5 * shade)),
                  kLineWidth * (0.7 + shade));
    }
  }
  sketch.draw(sketch.patch(0.8), {0xD2, 0xC8, 0x88}, slope.darker(160));
  sketch.draw(sketch.patch(0.58).translated(to_qt(sketch.sun() * 0.12)), {0xDF, 0xD6, 0x9A}, slope.darker(130));
  sketch.draw(sketch.patch(0.33).translated(to_qt(sketch.sun() * 0.22)), {0xEB, 0xE3, 0xAE}, slope.darker(120));
}

}  // namespace

Illustrations rocks_and_sand_illustrations() {
  return {{"burning-area", burning_area}, {"hill", hill},
          {"large-rocks", large_rocks},   {"ledges", ledges},
          {"loose-sand", loose_sand},     {"rocky-ground", rocky_ground}};
}

}  // namespace terrain::art
