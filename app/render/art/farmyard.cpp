#include "app/render/art/farmyard.h"

#include <algorithm>

#include "app/render/art/shapes.h"

namespace terrain::art {

void beast(Sketch& sketch, Point at, Inches size, const QColor& coat, const QColor& markings) {
  const Degrees way = sketch.vary(0, 360);
  const Point ahead = heading(way) * size;
  const Point aside = heading(way + 90) * size;
  const QPainterPath body = oval(at, size * 0.44, size * 0.82, way);
  sketch.shadow(body, size * 0.12);
  sketch.line(at + ahead * 0.42 - aside * 0.2, at + ahead * 0.42 + aside * 0.2, palette::kLine, size * 0.07);
  sketch.line(at - ahead * 0.4, at - ahead * 0.54 + aside * 0.06, palette::kLine, size * 0.04);
  paint_shape(sketch.painter(), body, coat, round_pen(palette::kLine, kLineWidth * 0.7));
  sketch.fill(oval(at - ahead * 0.12 + aside * 0.05, size * 0.24, size * 0.3, way + 20), markings);
  sketch.draw_fine(oval(at + ahead * 0.48, size * 0.22, size * 0.32, way), markings);
}

void haystack(Sketch& sketch, Point at, Inches radius) {
  sketch.solid(star(at, radius, 14, 0.9, sketch.vary(0, 360)), palette::kStraw.darker(108), radius * 0.35);
  sketch.fill(star(at + sketch.sun() * (radius * 0.15), radius * 0.66, 11, 0.6, 0), palette::kStraw.lighter(116));
  sketch.fill(circle_path(at, radius * 0.1), palette::kDarkWood);
}

void log_pile(Sketch& sketch, const Box& box) {
  const int count = steps_in(box.width(), 0.24 * sketch.detail(), 16);
  const Inches girth = box.width() / count;
  QPainterPath logs;
  for (const Box& log : cells_of(box, count, 1)) {
    const Point slip{0, log.height() * sketch.vary(-0.07, 0.07)};
    logs.addPath(box_path(log.moved(slip)));
  }
  sketch.solid(logs, palette::kWood.darker(112), 0.14);
  sketch.band(
      columns_in({box.left, box.top + (box.height() * 0.15), box.right, box.bottom - (box.height() * 0.15)}, girth),
      palette::kWood.lighter(130), girth * 0.25);
}

void well(Sketch& sketch, Point at, Inches radius) {
  sketch.solid(circle_path(at, radius), palette::kStone.lighter(110), radius * 0.35);
  sketch.draw(circle_path(at, radius * 0.6), palette::kDeepWater);
  sketch.pole(line_path(Polyline{at - Point{radius, 0}, at + Point{radius, 0}}), palette::kWood, radius * 0.18);
}

void jar(Sketch& sketch, Point at, Inches radius) {
  sketch.solid(circle_path(at, radius), {0xC4, 0x70, 0x44}, radius * 0.4);
  sketch.fill(circle_path(at, radius * 0.45), palette::kLine);
}

void seedlings(Sketch& sketch, const Box& bed, Inches spacing, const QColor& leaf) {
  const int plants = steps_in(bed.width(), spacing * 0.8, 30);
  const Inches step = bed.width() / plants;
  const QPainterPath rows = rows_in({bed.left + (step / 2), bed.top, bed.right, bed.bottom}, spacing);
  sketch.dots(rows, leaf.darker(190), spacing * 0.68, step);
  sketch.dots(rows.translated(to_qt(sketch.sun() * (spacing * 0.04))), leaf, spacing * 0.52, step);
}

void shingle(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& colour) {
  QPainterPath stones = heap();
  for (const Point at : places) {
    const Inches size = radius * sketch.vary(0.6, 1.3);
    stones.addPath(star(at, size, 3, 0.8, sketch.vary(0, 360)));
  }
  sketch.draw_fine(stones, colour);
}

void boulders(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& colour) {
  QPainterPath feet = heap();
  QPainterPath tops = heap();
  for (const Point at : places) {
    const Inches size = radius * sketch.vary(0.65, 1.2);
    const Degrees start = sketch.vary(0, 360);
    Polygon foot;
    Polygon top;
    for (int corner = 0; corner < 6; ++corner) {
      const Point out = heading(start + (corner * 60) + sketch.vary(-16, 16));
      foot.push_back(at + out * (size * sketch.vary(0.75, 1.05)));
      top.push_back(between(at + sketch.sun() * (size * 0.5), foot.back(), 0.62));
    }
    feet.addPath(polygon_path(foot));
    tops.addPath(polygon_path(top));
  }
  sketch.solid(feet, colour.darker(122), radius * 0.26);
  sketch.fill(tops, colour.lighter(112));
}

void drift(Sketch& sketch, Point from, Point to, Inches spread, const QColor& bright, const QColor& shaded) {
  constexpr int kSteps = 28;
  const Point across = heading(bearing(to - from) + 90);
  const Point lee = across * (dot(across, sketch.sun()) > 0 ? -spread : spread);
  const Degrees start = sketch.vary(0, 360);
  const Degrees winding = std::min(distance(from, to) / spread * sketch.vary(55, 80), 900.0);
  Polyline crest;
  Polygon sunny;
  Polygon shady;
  for (int step = 0; step <= kSteps; ++step) {
    const double share = static_cast<double>(step) / kSteps;
    const double swell = std::pow(std::abs(std::sin(radians(180 * share))), 0.6);
    const double bend = std::sin(radians(start + (winding * share)));
    const Point middle = between(from, to, share);
    crest.push_back(middle + lee * (0.36 * bend * swell));
    sunny.push_back(middle + lee * (swell * ((0.12 * bend) - 0.9)));
    shady.push_back(middle + lee * (swell * ((0.12 * bend) + 0.72)));
  }
  sunny.insert(sunny.end(), crest.rbegin(), crest.rend());
  shady.insert(shady.end(), crest.rbegin(), crest.rend());
  sketch.fill(polygon_path(sunny), bright);
  sketch.fill(polygon_path(shady), shaded);
  sketch.stroke(line_path(crest), shaded.darker(140), kLineWidth * 0.9);
}

void plot(Sketch& sketch, const QColor& colour) {
  sketch.area(box_path(sketch.box(), sketch.breadth() * 0.04), colour);
}

}  // namespace terrain::art
