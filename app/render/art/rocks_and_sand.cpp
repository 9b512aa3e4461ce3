#include "app/render/art/layers.h"

namespace terrain::art {
namespace {

void stony_floor(Sketch& sketch, const QColor& dust) {
  shaded_ground(sketch, 1.2, palette::mixed(dust, palette::kGround, 0.45), dust);
}

void loose_sand(Sketch& sketch) {
  const double size = plant_size(sketch);
  stony_floor(sketch, palette::kSand);
  wind_ripples(sketch, 1, {0xF4, 0xEA, 0xC4}, {0xD6, 0xC4, 0x90});
  sketch.fill(discs(sketch.scatter(0.7 * size, 0.3), 0.03), {0xB8, 0xA0, 0x6C});
  Places grass = sketch.ring(0.35);
  std::erase_if(grass, [&sketch](Point /*at*/) { return sketch.pick(0, 2) > 0; });
  tussocks(sketch, grass, 0.28 * size, {0xA0, 0xAC, 0x54});
}

/// Seen from above: scorched ground, glowing embers, knots of flame, and smoke that drifts off them.
void burning_area(Sketch& sketch) {
  const double size = plant_size(sketch);
  shaded_ground(sketch, 1.5 * size, {0x84, 0x74, 0x48}, {0x34, 0x2A, 0x26});
  QPainterPath logs;
  for (const Point at : sketch.scatter(1.4 * size, 0.8 * size)) {
    const Point half = sketch.veer({size, 0}, 90, 0.35, 0.7);
    add_line(logs, at - half, at + half);
  }
  sketch.stroke(logs, {0x6C, 0x64, 0x5C}, 0.17 * size);
  sketch.stroke(logs, {0x1E, 0x1A, 0x18}, 0.11 * size);
  sketch.fill(discs(sketch.scatter(0.55 * size, 0.5), 0.04), {0xF0, 0x84, 0x30});
  // The fire burns outwards, so it is fiercest near the edge.
  Places fires = sketch.scatter(1.5 * size, 1.7 * size);
  const Polygon front = sketch.ring(1.05 * size);
  for (std::size_t corner = 0; corner < front.size(); ++corner) {
    if (sketch.pick(0, 4) == 0) continue;
    const Point at = between(front[corner], front[(corner + 1) % front.size()], sketch.vary(0, 1));
    fires.push_back(at * sketch.vary(0.86, 1.02));
  }
  for (const double glow : {0.8, 0.55})
    fill_marks(sketch.painter(), discs(fires, glow * size), QColor(0xE0, 0x54, 0x18, 40));
  Tones flames = tones_of({{0xD0, 0x48, 0x1C}, {0xF4, 0x90, 0x28}, {0xFC, 0xD8, 0x70}});
  QPainterPath smoke = heap();
  for (const Point at : fires) {
    for (int tongue = 0; tongue < 3; ++tongue) {
      const Point foot = at + heading(sketch.vary(0, 360)) * (0.26 * size);
      const Point whole = sketch.veer(turned(sketch.up(), 15) * size, 25, 0.35, 0.8);
      for (std::size_t heat = 0; heat < flames.size(); ++heat) {
        const Point tip = whole * (1 - (0.3 * static_cast<double>(heat)));
        const Point side = right_of(tip) * 0.36;
        flames.at(heat).shapes.addPath(
            smooth_path(Polygon{foot - tip * 0.3, foot + side, foot + tip * 0.5 + side * 0.2, foot + tip + side * 0.3,
                                foot + tip + side * 0.3, foot + tip * 0.4 - side, foot - side}));
      }
    }
    const Inches puff = sketch.vary(0.35, 0.7) * size;
    smoke.addPath(lobed(at + turned(sketch.up(), 35) * (0.7 * size), puff, 6, sketch.vary(0, 360)));
  }
  sketch.fill(flames);
  fill_marks(sketch.painter(), smoke, QColor(0xB8, 0xB4, 0xB0, 34));
}

void few_boulders(Sketch& sketch) {
  const Inches unit = sketch.breadth();
  shingle(sketch, sketch.scatter(unit * 0.28, 0.1), unit * 0.05, palette::kStone);
  rock(sketch, sketch.at(0.76, 0.64), unit * 0.25);
  rock(sketch, sketch.at(0.4, 0.44), unit * 0.42);
  rock(sketch, sketch.at(0.3, 0.82), unit * 0.15);
}

void crater(Sketch& sketch) {
  const Inches reach = sketch.inradius();
  const QColor earth{0xA0, 0x84, 0x5C};
  const QColor sunlit{0xEC, 0xD8, 0xAC};
  const QColor shaded{0x24, 0x1C, 0x18};
  hillside(sketch, {{0xAC, 0x9C, 0x6C}, earth, 0.9, sunlit, shaded});
  Polygon lip;
  Tones streaks = tones_of({palette::faded(shaded, 0.13), palette::faded(sunlit, 0.16)});
  Places clods;
  const Polygon rim = rounder(sketch.ring(0.34 * reach), 0.68 * reach, 0.5);
  for (std::size_t corner = 0; corner < rim.size(); ++corner) {
    for (const double share : {0.0, 0.5}) {
      const Point out = between(rim[corner], rim[(corner + 1) % rim.size()], share);
      lip.push_back(out * sketch.vary(0.95, 1.04));
      sketch.one_of(streaks).shapes.addPath(polygon_path(
          Polygon{turned(out, -sketch.vary(3, 12)), out * sketch.vary(1.1, 1.42), turned(out, sketch.vary(3, 12))}));
      if (sketch.pick(0, 2) > 0) clods.push_back(sketch.veer(out, 8, 0.98, 1.34));
    }
  }
  sketch.fill(streaks);
  for (const double width : {0.22, 0.14, 0.07})
    sketch.stroke(smooth_path(lip), palette::faded(sunlit, 0.16), reach * width);
  hollow(sketch, lip, {{0x48, 0x3C, 0x30}, earth.darker(118), 1, sunlit, shaded});
  QPainterPath gullies;
  for (const Point out : lip) {
    if (sketch.pick(0, 1) == 0)
      gullies.addPath(line_path(Polyline{out * sketch.vary(0.8, 0.96), out * sketch.vary(0.45, 0.7)}));
  }
  sketch.stroke(gullies, palette::faded(shaded, 0.22), kLineWidth * 0.7);
  if (sketch.pick(0, 1) == 0) sketch.draw(blot(sketch, {}, reach * 0.46, reach * 0.4), {0x64, 0x7C, 0x78});
  shingle(sketch, sketch.scatter(reach * 0.28, reach * 0.1), reach * 0.028, earth.lighter(112));
  shingle(sketch, clods, reach * 0.05, earth);
}

/// A tall slab with lichen on it. It is broadest across `turn`.
void megalith(Sketch& sketch, Point at, Inches breadth, Degrees turn, Inches height) {
  Polygon foot;
  Polygon top;
  for (const Point corner : {Point{-0.5, -0.16}, Point{-0.26, -0.3}, Point{0.36, -0.28}, Point{0.52, 0.1},
                             Point{0.3, 0.3}, Point{-0.42, 0.26}}) {
    foot.push_back(at + turned(corner, turn) * (breadth * sketch.vary(0.85, 1.12)));
    top.push_back(between(at, foot.back(), sketch.vary(0.55, 0.75)));
  }
  faceted(sketch, at, foot, top, sketch.varied({0xB0, 0xB0, 0xAC}, 7), height, kLineWidth * 0.7);
  sketch.fill(lobed(between(at, top.front(), sketch.vary(-0.6, 0.6)), breadth * 0.09, 5, turn), {0xB4, 0xB8, 0x74});
}

void standing_stones(Sketch& sketch) {
  const Inches reach = sketch.inradius();
  hillside(sketch, {{0x94, 0xAC, 0x5C}, {0xB0, 0xC4, 0x74}, 0.6});
  Polygon ring = rounder(sketch.ring(0.3 * reach), 0.72 * reach, 0.7);
  sketch.stroke(smooth_path(ring), palette::faded(palette::kEarth, 0.45), reach * 0.2);
  sketch.fill(blot(sketch, {}, reach * 0.7, reach * 0.62), palette::faded(palette::kEarth, 0.6));
  tufts(sketch, sketch.scatter(reach * 0.33, 0.3), 0.26 * sketch.detail(), {0x68, 0x84, 0x40});
  fruit(sketch, sketch.scatter(reach * 0.7, reach * 0.15), reach * 0.1, palette::kHalo);
  ring.push_back(ring.front());
  const Inches round = line_length(ring);
  const int stones = steps_in(round, reach * 0.5, 16);
  const int fallen = sketch.pick(0, stones - 1);
  const Inches height = std::min(0.28, 0.12 + (0.05 * reach));
  for (int stone = 0; stone < stones; ++stone) {
    const LinePlace place = place_along(ring, round * (stone + sketch.vary(0.4, 0.6)) / stones);
    const Inches breadth = reach * sketch.vary(0.29, 0.38);
    megalith(sketch, place.at, breadth, place.direction + (stone == fallen ? 15 : 90),
             stone == fallen ? 0.07 : height * sketch.vary(0.88, 1.08));
  }
  megalith(sketch, {}, reach * 0.42, sketch.vary(0, 180), height * 0.5);
}

}  // namespace

Illustrations rocks_and_sand_illustrations() {
  const QColor stone{0xB4, 0xAC, 0x98};
  return {{"burning-area", burning_area},
          {"loose-sand", loose_sand},
          {"boulders", few_boulders},
          {"crater", crater},
          {"standing-stones", standing_stones},
          {"large-rocks", layer(stony_floor, {0xA4, 0x9C, 0x7C}), many(shingle, scattered(0.75, 0.25), 0.11, stone),
           many(ferns, scattered(2.2, 0.4), 0.34, {0x78, 0x9C, 0x44}), many(rocks, scattered(1.35, 0.5), 0.4, stone),
           many(rocks, scattered(1.95, 1.25), 1.17, stone)},
          {"rocky-ground", layer(stony_floor, {0xBC, 0xB0, 0x8C}),
           many(shingle, scattered(0.5, 0.2), 0.09, {0xBC, 0xB4, 0xA0}),
           many(tufts, scattered(1.5, 0.4), 0.28, {0x7C, 0x8C, 0x44}),
           many(boulders, scattered(1.15, 0.45), 0.25, palette::kStone.lighter(106))}};
}

}  // namespace terrain::art
