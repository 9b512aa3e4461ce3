#include "app/render/art/motifs.h"

#include "app/render/art/trees.h"

namespace terrain::art {

void faceted(Sketch& sketch, Point centre, const Polygon& foot, const Polygon& top, const QColor& stone, Inches height,
             Inches edge) {
  const QPainterPath whole = polygon_path(foot);
  sketch.shadow(whole, height);
  sketch.fill(whole, stone);
  for (std::size_t side = 0; side < foot.size(); ++side) {
    const std::size_t next = (side + 1) % foot.size();
    sketch.fill(polygon_path(Polygon{foot[side], foot[next], top[next], top[side]}),
                sketch.lit(stone, between(foot[side], foot[next], 0.5) - centre));
  }
  sketch.fill(polygon_path(top), stone.lighter(109));
  sketch.stroke(whole, stone.darker(175), edge);
}

void rock(Sketch& sketch, Point centre, Inches radius, const QColor& colour) {
  const int sides = sketch.pick(5, 7);
  const Degrees start = sketch.vary(0, 360);
  const QColor stone = sketch.varied(colour, 8);
  const Point peak = centre + heading(sketch.vary(0, 360)) * (radius * 0.18);
  Polygon foot;
  Polygon top;
  for (int side = 0; side < sides; ++side) {
    foot.push_back(centre + sketch.veer(heading(start + (side * 360.0 / sides)) * radius, 79.2 / sides, 0.82, 1.05));
    top.push_back(between(peak, foot.back(), sketch.vary(0.42, 0.62)));
  }
  faceted(sketch, centre, foot, top, stone, std::min(0.26, 0.06 + (radius * 0.13)),
          std::min(kLineWidth * 0.6, radius * 0.1));
}

void rocks(Sketch& sketch, const Places& places, Inches radius, const QColor& colour) {
  for (const Point at : places) rock(sketch, at, radius * sketch.vary(0.7, 1.3), colour);
}

void ripple(Sketch& sketch, Point centre, Inches width, const QColor& colour) {
  const Point up = sketch.up() * (width * 0.07);
  const Point right = right_of(sketch.up()) * (width / 4);
  QPainterPath wave(to_qt(centre - right * 2));
  wave.quadTo(to_qt(centre - right - up), to_qt(centre));
  wave.quadTo(to_qt(centre + right + up), to_qt(centre + right * 2));
  sketch.stroke(wave, colour, kLineWidth * 0.8);
}

void crate(Sketch& sketch, Point centre, Inches side, Degrees turn) {
  const QColor wood = sketch.varied({0xD0, 0xA3, 0x62});
  const Polygon panel = plank(centre, side * 0.7, side * 0.7, turn);
  sketch.solid(oblong(centre, side, side, turn), wood, side * 0.15);
  sketch.draw(polygon_path(panel), wood.darker(116), palette::kDarkWood);
  sketch.line(panel[0], panel[2], palette::kDarkWood, kLineWidth);
  sketch.line(panel[1], panel[3], palette::kDarkWood, kLineWidth);
}

void barrel(Sketch& sketch, Point centre, Inches radius) {
  const QColor wood = sketch.varied({0xA8, 0x72, 0x3E});
  sketch.solid(circle_path(centre, radius), wood.darker(125), radius * 0.32);
  sketch.draw(circle_path(centre, radius * 0.72), wood.lighter(118), {0x44, 0x44, 0x48});
  const Point along = heading(sketch.vary(0, 180)) * (radius * 0.62);
  const Point across = right_of(along) * 0.4;
  sketch.line(centre + across - along, centre + across + along, palette::kDarkWood, kLineWidth * 0.6);
  sketch.line(centre - across - along, centre - across + along, palette::kDarkWood, kLineWidth * 0.6);
}

void masonry(Sketch& sketch, Point from, Point to, Inches thickness, Inches stone_length) {
  const Inches whole = distance(from, to);
  const Degrees turn = bearing(to - from) - 90;
  const int stones = steps_in(whole, stone_length, 200);
  sketch.draw(beam(from, to, thickness), {0x6C, 0x68, 0x60});
  for (const int course : {0, 1}) {
    const Point side = heading(turn) * (thickness * (course == 0 ? 0.25 : -0.25));
    double start = 0;
    for (int stone = 1; start < 1; ++stone) {
      const double end = stone > stones + course - 1 ? 1 : (stone - (0.5 * course) + sketch.vary(-0.15, 0.15)) / stones;
      const Polygon block = plank(between(from, to, (start + end) / 2) + side, ((end - start) * whole) - 0.05,
                                  (thickness / 2) - 0.05, turn);
      sketch.fill(polygon_path(block), sketch.varied(sketch.lit(palette::kStone.lighter(108), side), 9));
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
  constexpr int kStraws = 46;
  sketch.shadow(circle_path(at, radius * 0.9), radius * 0.24);
  sketch.fill(lobed(at, radius, 11, sketch.vary(0, 360)), palette::kStraw.darker(142));
  sketch.fill(lobed(at + sketch.sun() * (radius * 0.16), radius * 0.78, 9, sketch.vary(0, 360)),
              palette::kStraw.darker(112));
  sketch.fill(lobed(at + sketch.sun() * (radius * 0.3), radius * 0.45, 7, sketch.vary(0, 360)),
              palette::kStraw.lighter(108));
  std::array<QPainterPath, 2> straws;
  for (int straw = 0; straw < kStraws; ++straw) {
    const Point way = heading(sketch.vary(0, 360));
    const Point from = at + way * (radius * sketch.vary(0.1, 0.8));
    add_line(straws.at(dot(way, sketch.sun()) > -0.2 ? 1 : 0), from,
             from + turned(way, sketch.vary(-35, 35)) * (radius * 0.34));
  }
  sketch.stroke(straws[0], palette::kStraw.darker(118), kLineWidth * 0.55);
  sketch.stroke(straws[1], palette::kStraw.lighter(122), kLineWidth * 0.55);
}

void log_pile(Sketch& sketch, const Box& box) {
  const int count = steps_in(box.width(), 0.24 * sketch.detail(), 16);
  const Inches girth = box.width() / count;
  QPainterPath logs;
  for (const Box& log : cells_of(box, count, 1))
    logs.addPath(box_path(log.moved({0, log.height() * sketch.vary(-0.07, 0.07)})));
  sketch.solid(logs, palette::kWood.darker(112), 0.14);
  sketch.band(columns_in(bounds(point_in(box, 0, 0.15), point_in(box, 1, 0.85)), girth), palette::kWood.lighter(130),
              girth * 0.25);
}

void well(Sketch& sketch, Point at, Inches radius) {
  sketch.solid(circle_path(at, radius), palette::kStone.lighter(110), radius * 0.22);
  QPainterPath joints;
  for (int joint = 0; joint < 9; ++joint) add_line(joints, at, at + heading(joint * 40) * radius);
  sketch.stroke(joints, palette::kStone.darker(140), kLineWidth * 0.6);
  sketch.fill(circle_path(at, radius * 0.62), {0x28, 0x30, 0x30});
  sketch.fill(circle_path(at - sketch.sun() * (radius * 0.14), radius * 0.4), {0x40, 0x68, 0x70});
  // A bucket stands on the rim.
  const Point bucket = at + heading(sketch.vary(0, 360)) * (radius * 0.9);
  sketch.line(at, bucket, palette::kEarth, radius * 0.06);
  sketch.draw(circle_path(bucket, radius * 0.27), palette::kWood);
  sketch.fill(circle_path(bucket, radius * 0.16), palette::kDarkWood);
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

void vegetable_bed(Sketch& sketch, const Box& bed, Inches spacing, const QColor& crop) {
  sketch.draw(box_path(bed, 0.06), palette::kSoil, palette::kDarkWood);
  seedlings(sketch, inset(bed, 0.06), spacing, crop);
}

void standing_crop(Sketch& sketch, const Box& bed, const QColor& straw) {
  const double size = sketch.detail();
  sketch.fill(box_path(bed, 0.12), straw);
  sketch.band(columns_in(inset(bed, 0.08), 0.42 * size), straw.darker(114), 0.13 * size);
  std::array<QPainterPath, 2> ears;
  for (const Point place : grid_in(inset(bed, 0.15), 0.42 * size, 0.42 * size)) {
    const Point at = place + Point{sketch.vary(-0.14, 0.14), sketch.vary(-0.14, 0.14)} * size;
    add_line(sketch.one_of(ears), at - Point{0.03, 0.11} * size, at + Point{0.03, 0.11} * size);
  }
  sketch.stroke(ears[0], straw.darker(128), 0.05 * size);
  sketch.stroke(ears[1], straw.lighter(118), 0.05 * size);
}

void shingle(Sketch& sketch, const Places& places, Inches radius, const QColor& colour) {
  QPainterPath stones = heap();
  for (const Point at : places) {
    const Inches size = radius * sketch.vary(0.6, 1.3);
    stones.addPath(star(at, size, 3, 0.8, sketch.vary(0, 360)));
  }
  sketch.fill(sketch.in_lee(stones, radius * 0.4), colour.darker(165));
  sketch.fill(stones, colour);
}

void boulders(Sketch& sketch, const Places& places, Inches radius, const QColor& colour) {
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
  sketch.solid(feet, colour.darker(128), 0.04 + (radius * 0.16));
  sketch.fill(tops, colour.lighter(112));
}

void blotches(Sketch& sketch, const Places& places, Inches across, const QColor& colour) {
  for (const Point at : places) sketch.fill(blot(sketch, at, across, 0.68 * across), colour);
}

void shaded_ground(Sketch& sketch, Inches reach, const QColor& rim, const QColor& heart) {
  constexpr int kRings = 9;
  sketch.area(rim);
  for (int ring = 1; ring <= kRings && !sketch.is_casting(); ++ring) {
    const double share = static_cast<double>(ring) / kRings;
    sketch.fill(smooth_path(sketch.ring(share * share * std::min(reach, 0.85 * sketch.inradius()))),
                palette::mixed(rim, heart, share));
  }
}

void still_water(Sketch& sketch, const QColor& deepest) {
  constexpr int kRings = 18;
  sketch.fill(sketch.patch(), palette::kShallowWater);
  for (int ring = 1; ring <= kRings && !sketch.is_casting(); ++ring) {
    const double share = static_cast<double>(ring) / kRings;
    const QColor deep = palette::mixed(palette::kWater, deepest, 0.25 + (1.25 * std::max(0.0, share - 0.4)));
    const QColor colour = palette::mixed(palette::kShallowWater, deep, std::min(1.0, share / 0.4));
    sketch.fill(smooth_path(sketch.ring(0.8 * sketch.inradius() * std::pow(share, 1.6))), colour);
  }
  sketch.dashes(smooth_path(sketch.ring(0.14)), {palette::faded(palette::kFoam, 0.7), kLineWidth, 1.3, 0.5});
  sketch.stroke(sketch.patch(), palette::faded(palette::kWaterEdge, 0.55), kLineWidth * 0.7);
}

void wind_ripples(Sketch& sketch, double size, const QColor& bright, const QColor& shaded) {
  size *= plant_size(sketch);
  const Degrees phase = sketch.vary(0, 360);
  QPainterPath ripples;
  for (const Point start : sketch.scatter(0.55 * size, std::max(0.75 * size, 0.3 * sketch.inradius()))) {
    const auto wave = [&](Inches x) { return 0.24 * size * std::sin(radians(phase + (x * 70) + (start.y * 25))); };
    Polyline crest;
    for (int step = -3; step <= 3; ++step) {
      const Inches x = start.x + (step * 0.18 * size);
      crest.push_back({x, start.y + wave(x) - wave(start.x)});
    }
    ripples.addPath(line_path(crest));
  }
  sketch.stroke(sketch.in_lee(ripples, 0.06), shaded, 0.08 * size);
  sketch.stroke(ripples, bright, 0.06 * size);
}

void plot(Sketch& sketch, const QColor& colour) {
  sketch.area(box_path(sketch.box(), sketch.breadth() * 0.04), colour);
}

}  // namespace terrain::art
