#include "app/render/art/motifs.h"
#include "app/render/art/shapes.h"

#include <algorithm>

namespace terrain::art {
namespace {

QPainterPath scalloped(Sketch& sketch, Point centre, Inches radius, int lobes) {
  const Degrees start = sketch.vary(0, 360);
  const Degrees step = 360.0 / lobes;
  Polygon notches;
  for (int lobe = 0; lobe < lobes; ++lobe) {
    notches.push_back(centre +
                      heading(start + (step * (lobe + sketch.vary(-0.2, 0.2)))) * (radius * sketch.vary(0.76, 0.86)));
  }
  QPainterPath path(to_qt(notches.back()));
  Point from = notches.back();
  for (const Point to : notches) {
    const Point out = Point{to.y - from.y, from.x - to.x} * 0.5;
    path.cubicTo(to_qt(from + out), to_qt(to + out), to_qt(to));
    from = to;
  }
  return path;
}

/// A leaf that curves a little to one side. With `teeth`, its edges are cut like a palm frond's.
Polygon leaf_shape(Point stem, Degrees direction, Inches reach, Inches breadth, bool teeth) {
  constexpr int kSteps = 20;
  Polygon left;
  Polygon right;
  for (int step = 0; step <= kSteps; ++step) {
    const double share = static_cast<double>(step) / kSteps;
    const Degrees way = direction + (24 * share * share);
    const bool is_notch = teeth && step % 2 == 1;
    const Point spine = stem + heading(way) * (reach * (is_notch ? share - 0.05 : share));
    const Point side =
        heading(way + 90) * (breadth * std::sin(radians(180 * std::pow(share, 1.15))) * (is_notch ? 0.62 : 1));
    left.push_back(spine - side);
    right.push_back(spine + side);
  }
  left.insert(left.end(), right.rbegin(), right.rend());
  return left;
}

}  // namespace

void crown(Sketch& sketch, Point centre, Inches radius, const QColor& leaf) {
  const QColor colour = sketch.varied(leaf);
  const QPainterPath whole = scalloped(sketch, centre, radius, radius > 1.4 ? 13 : 9);
  sketch.shadow(whole, radius * 0.2);
  sketch.draw(whole, colour.darker(118), colour.darker(260));
  sketch.fill(scalloped(sketch, centre + sketch.sun() * (radius * 0.13), radius * 0.74, 8), colour);
  sketch.fill(scalloped(sketch, centre + sketch.sun() * (radius * 0.3), radius * 0.4, 6),
              palette::mixed(colour, {0xE4, 0xEE, 0x9C}, 0.26));
}

void palm(Sketch& sketch, Point centre, Inches radius) {
  constexpr int kFronds = 7;
  const QColor green = sketch.varied({0x66, 0xA2, 0x40}, 8);
  const Degrees start = sketch.vary(0, 360);
  std::vector<std::pair<Degrees, QPainterPath>> fronds;
  QPainterPath all;
  all.setFillRule(Qt::WindingFill);
  for (int frond = 0; frond < kFronds; ++frond) {
    const Degrees direction = start + (frond * 360.0 / kFronds) + sketch.vary(-8, 8);
    fronds.emplace_back(
        direction, polygon_path(leaf_shape(centre, direction, radius * sketch.vary(0.88, 1.05), radius * 0.175, true)));
    all.addPath(fronds.back().second);
  }
  sketch.shadow(all, radius * 0.2);
  for (const auto& [direction, shape] : fronds) {
    paint_shape(sketch.painter(), shape, sketch.lit(green, heading(direction)),
                round_pen(green.darker(230), kLineWidth * 0.5));
    sketch.line(centre, centre + heading(direction + 9) * (radius * 0.68), green.lighter(140), kLineWidth * 0.6);
  }
  for (int nut = 0; nut < 3; ++nut) {
    sketch.draw(circle_path(centre + heading(start + (nut * 120)) * (radius * 0.08), radius * 0.075),
                palette::kDarkWood);
  }
}

void fern(Sketch& sketch, Point centre, Inches radius, const QColor& leaf) {
  constexpr int kLeaves = 6;
  const QColor colour = sketch.varied(leaf, 14);
  const Degrees start = sketch.vary(0, 360);
  for (int each = 0; each < kLeaves; ++each) {
    const Degrees direction = start + (each * 360.0 / kLeaves) + sketch.vary(-12, 12);
    paint_shape(sketch.painter(), polygon_path(leaf_shape(centre, direction, radius, radius * 0.2, false)),
                sketch.lit(colour, heading(direction)), round_pen(colour.darker(240), kLineWidth * 0.6));
  }
}

QPainterPath tuft(Point foot, Point up, Inches height) {
  const Point right{-up.y, up.x};
  QPainterPath blades;
  for (const double lean : {-0.55, -0.2, 0.15, 0.55}) {
    const Point root = foot + right * (height * lean * 0.3);
    const Inches tall = height * (1 - (std::abs(lean) * 0.55));
    blades.moveTo(to_qt(root));
    blades.quadTo(to_qt(root + up * (tall * 0.6)), to_qt(root + up * tall + right * (height * lean * 0.75)));
  }
  return blades;
}

void rock(Sketch& sketch, Point centre, Inches radius, const QColor& colour) {
  const int sides = sketch.pick(5, 7);
  const Degrees start = sketch.vary(0, 360);
  const QColor stone = sketch.varied(colour, 8);
  const Point peak = centre + heading(sketch.vary(0, 360)) * (radius * 0.18);
  Polygon foot;
  Polygon top;
  for (int side = 0; side < sides; ++side) {
    foot.push_back(centre + heading(start + ((side + sketch.vary(-0.22, 0.22)) * 360 / sides)) *
                                (radius * sketch.vary(0.82, 1.05)));
    top.push_back(between(peak, foot.back(), sketch.vary(0.42, 0.62)));
  }
  const QPainterPath whole = polygon_path(foot);
  sketch.shadow(whole, radius * 0.26);
  sketch.fill(whole, stone);
  for (std::size_t side = 0; side < foot.size(); ++side) {
    const std::size_t next = (side + 1) % foot.size();
    sketch.fill(polygon_path(Polygon{foot[side], foot[next], top[next], top[side]}),
                sketch.lit(stone, between(foot[side], foot[next], 0.5) - centre));
  }
  sketch.fill(polygon_path(top), stone.lighter(109));
  sketch.stroke(whole, palette::kLine, std::min(kLineWidth, radius * 0.12));
}

void pebble(Sketch& sketch, Point centre, Inches radius) {
  const QPainterPath shape = smooth_path(plank(centre, radius * 2.3, radius * 1.7, sketch.vary(0, 180)));
  paint_shape(sketch.painter(), shape, sketch.varied(palette::kStone, 14),
              round_pen(palette::faded(palette::kLine, 0.75), kLineWidth * 0.6));
}

void ripple(Sketch& sketch, Point centre, Inches width, const QColor& colour) {
  const Point up = sketch.up() * (width * 0.2);
  const Point right = Point{-sketch.up().y, sketch.up().x} * (width / 4);
  QPainterPath wave(to_qt(centre - right * 2));
  wave.quadTo(to_qt(centre - right - up), to_qt(centre));
  wave.quadTo(to_qt(centre + right - up), to_qt(centre + right * 2));
  sketch.stroke(wave, colour, kLineWidth * 1.2);
}

void crate(Sketch& sketch, Point centre, Inches side, Degrees turn) {
  const QColor wood = sketch.varied({0xD0, 0xA3, 0x62});
  const QPainterPath lid = polygon_path(plank(centre, side, side, turn));
  const Polygon panel = plank(centre, side * 0.7, side * 0.7, turn);
  sketch.shadow(lid, side * 0.18);
  sketch.draw(lid, wood);
  sketch.draw(polygon_path(panel), wood.darker(116), palette::kDarkWood);
  sketch.line(panel[0], panel[2], palette::kDarkWood, kLineWidth);
  sketch.line(panel[1], panel[3], palette::kDarkWood, kLineWidth);
}

void barrel(Sketch& sketch, Point centre, Inches radius) {
  const QColor wood = sketch.varied({0xA8, 0x72, 0x3E});
  sketch.shadow(circle_path(centre, radius), radius * 0.4);
  sketch.draw(circle_path(centre, radius), wood.darker(125));
  sketch.draw(circle_path(centre, radius * 0.72), wood.lighter(118), {0x44, 0x44, 0x48});
  const Point along = heading(sketch.vary(0, 180)) * (radius * 0.62);
  const Point across = Point{-along.y, along.x} * 0.4;
  sketch.line(centre + across - along, centre + across + along, palette::kDarkWood, kLineWidth * 0.6);
  sketch.line(centre - across - along, centre - across + along, palette::kDarkWood, kLineWidth * 0.6);
}

void masonry(Sketch& sketch, Point from, Point to, Inches thickness, Inches stone_length) {
  const Inches whole = distance(from, to);
  const Degrees turn = bearing(to - from) - 90;
  const int stones = std::clamp(static_cast<int>(std::lround(whole / stone_length)), 1, 200);
  sketch.draw(polygon_path(plank(between(from, to, 0.5), whole, thickness, turn)), {0x6C, 0x68, 0x60});
  for (const int course : {0, 1}) {
    const Point side = heading(turn) * (thickness * (course == 0 ? 0.25 : -0.25));
    double start = 0;
    for (int stone = 1; start < 1; ++stone) {
      const double end = stone > stones + course - 1 ? 1 : (stone - (0.5 * course) + sketch.vary(-0.15, 0.15)) / stones;
      const Polygon block = plank(between(from, to, (start + end) / 2) + side, ((end - start) * whole) - 0.05,
                                  (thickness / 2) - 0.05, turn);
      const QColor colour = sketch.varied(sketch.lit(palette::kStone.lighter(108), side), 9);
      paint_shape(sketch.painter(), polygon_path(block), colour, Qt::NoPen);
      start = end;
    }
  }
}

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
