#include "app/render/art/layers.h"

/// Roofless and breached.
namespace terrain::art {
namespace {

/// What is left of four walls and a partition, with rubble in the breaches.
void broken_walls(Sketch& sketch, const Boundary& wall, const QColor& rubble) {
  const Inches thickness = 0.5 * sketch.detail();
  const Box ring = inset(sketch.box(), thickness * 0.6);
  const auto at = [&ring](double x, double y) { return point_in(ring, x, y); };
  Places fallen;
  for (const Point breach : {at(0.88, 0.52), at(0.42, 0.88), at(0.14, 0.62), at(0.55, 0.4)}) {
    for (int stone = 0; stone < 7; ++stone)
      fallen.push_back(breach + heading(stone * 137.5) * (thickness * 0.22 * stone));
  }
  shingle(sketch, sketch.scatter(0.7 * sketch.detail(), 0.3), thickness * 0.16, rubble);
  boulders(sketch, fallen, thickness * 0.36, rubble);
  wall.paint(sketch, {at(0, sketch.vary(0.35, 0.48)), at(0, 0), at(0.36, 0)}, thickness);
  wall.paint(sketch, {at(0.64, 0), at(1, 0), at(1, sketch.vary(0.24, 0.34))}, thickness);
  wall.paint(sketch, {at(1, 0.74), at(1, 1), at(sketch.vary(0.56, 0.64), 1)}, thickness);
  wall.paint(sketch, {at(0.26, 1), at(0, 1), at(0, 0.8)}, thickness);
}

void fallen_beams(Sketch& sketch, const QColor& wood, Inches spacing) {
  const Inches reach = sketch.breadth() * 0.2;
  QPainterPath beams;
  for (const Point at : sketch.scatter(spacing * sketch.detail(), reach * 1.4)) {
    const Point along = heading(sketch.vary(0, 180)) * reach;
    add_line(beams, at - along, at + along);
  }
  sketch.pole(beams, wood, 0.14 * sketch.detail());
}

void ruined_house(Sketch& sketch) {
  yard(sketch, {0xC4, 0xB8, 0x9C});
  decking(sketch, sketch.part(0.08, 0.1, 0.36, 0.42), palette::kWood);
  shingle(sketch, sketch.scatter(0.8 * sketch.detail(), 0.7 * sketch.detail()), 0.17 * sketch.detail(), kTile);
  fallen_beams(sketch, palette::kDarkWood.lighter(130), 1.7);
  broken_walls(sketch, kStoneWall, palette::kStone);
}

void ruined_temple(Sketch& sketch) {
  const QColor stone{0xA0, 0xA8, 0x8C};
  const Inches radius = sketch.breadth() * 0.27;
  yard(sketch, stone.darker(108));
  stairs(sketch, sketch.part(0.39, 0, 0.61, 0.34), stone.lighter(120));
  broken_walls(sketch, kStoneWall, stone);
  for (const double tier : {1.0, 0.72}) {
    sketch.solid(box_path(Box{}.grown(radius * tier).moved(sketch.at(0.5, 0.54))), stone.lighter(tier < 1 ? 124 : 110),
                 0.16);
  }
  dome(sketch, sketch.at(0.5, 0.54), radius * 0.52, {0xCC, 0xBC, 0x84});
  broadleaves(sketch, {sketch.at(0.1, 0.86), sketch.at(0.3, 0.74), sketch.at(0.9, 0.14)}, radius * 0.42,
              {0x3E, 0x7C, 0x40});
  fronded(sketch, {sketch.at(0.84, 0.72)}, radius * 0.62, kBananaPlant);
}

void mud_brick_ruin(Sketch& sketch) {
  yard(sketch, {0xD8, 0xBC, 0x88});
  sketch.fill(blot(sketch, sketch.at(0.58, 0.58), sketch.box().width() * 0.6, sketch.box().height() * 0.55),
              palette::kSand);
  fallen_beams(sketch, palette::kWood, 2.4);
  broken_walls(sketch, kMudWall, palette::kMudBrick.darker(108));
  jar(sketch, sketch.at(0.2, 0.24), 0.26 * sketch.detail());
}

void burnt_out_ruin(Sketch& sketch) {
  yard(sketch, {0xD4, 0xD8, 0xDC});
  sketch.fill(blot(sketch, {}, sketch.box().width() * 0.92, sketch.box().height() * 0.92), {0x74, 0x70, 0x6C});
  sketch.fill(blot(sketch, {}, sketch.box().width() * 0.62, sketch.box().height() * 0.62), {0x4C, 0x46, 0x44});
  fallen_beams(sketch, {0x22, 0x1E, 0x1C}, 0.95);
  broken_walls(sketch, kSnowyWall, {0x78, 0x78, 0x7C});
  chimney(sketch, sketch.at(0.24, 0.28), sketch.detail() * 1.5);
}

void ruined_fort(Sketch& sketch) {
  const Inches radius = sketch.breadth() * 0.24;
  yard(sketch, palette::kEarth);
  tufts(sketch, sketch.scatter(1.1 * sketch.detail(), 0.7), 0.34 * sketch.detail(), palette::kDarkLeaf.lighter(130));
  cannon(sketch, sketch.at(0.68, 0.55), 125, sketch.detail() * 1.2);
  broken_walls(sketch, kStoneWall, palette::kStone);
  for (const double side : {-1, 1}) {
    const Point tower = Point{(sketch.box().width() / 2) - radius, (sketch.box().height() / 2) - radius} * side;
    sketch.solid(circle_path(tower, radius * 0.85), palette::kStone.darker(140), 0.25);
    boulders(sketch, {tower, tower + Point{radius * -0.4, radius * -0.4} * side}, radius * 0.26, palette::kStone);
    stone_wall(sketch, arc_round(tower, radius * 0.8, (side * 90) - 90, 270, 9), radius * 0.46);
  }
}

constexpr QColor kOldBrick{0xAC, 0x6C, 0x54};
constexpr QColor kBrickDust{0xB8, 0xAC, 0x98};

/// Places round a point, which thin out towards `reach` and keep inside the piece.
Places spill(Sketch& sketch, Point centre, Inches reach, int count) {
  const Degrees start = sketch.vary(0, 360);
  Places places;
  for (int each = 0; each < count; ++each) {
    const Point at =
        centre + heading(start + (each * 137.5) + sketch.vary(-25, 25)) * (reach * std::pow((each + 0.5) / count, 0.7));
    if (inside(sketch.outline(), at + heading(bearing(at)) * (0.28 * sketch.detail()))) places.push_back(at);
  }
  return places;
}

/// Squared stones or bricks that lie anyhow, about `size` long.
void tumbled_blocks(Sketch& sketch, const Places& places, Inches size, const QColor& colour) {
  Tones tones = tones_of({colour.lighter(92), colour.lighter(104), colour.lighter(116)});
  for (std::size_t each = 0; each < places.size(); ++each) {
    const Inches long_side = size * sketch.vary(0.7, 1.2);
    const Inches short_side = size * sketch.vary(0.48, 0.66);
    tones.at(each % tones.size()).shapes.addPath(oblong(places[each], long_side, short_side, sketch.vary(0, 180)));
  }
  for (const Tone& blocks : tones) {
    sketch.fill(sketch.in_lee(blocks.shapes, size * 0.2), colour.darker(190));
    sketch.draw_fine(blocks.shapes, blocks.colour);
  }
}

/// A mound of dust and chips under fallen blocks.
void debris(Sketch& sketch, Point centre, Inches reach, Inches block, const QColor& stone) {
  const QColor dust = palette::mixed(stone, kBrickDust, 0.6);
  const int blocks = steps_in(2.2 * reach * reach, block * block, 50);
  const QPainterPath mound = discs(spill(sketch, centre, reach * 0.72, 3 * blocks), block * 0.5);
  sketch.shadow(mound, 0.08);
  sketch.fill(mound, dust.darker(138));
  shingle(sketch, spill(sketch, centre, reach * 1.2, 3 * blocks), block * 0.2, dust.lighter(108));
  tumbled_blocks(sketch, spill(sketch, centre, reach, blocks), block, stone);
}

/// A wall that has fallen to uneven heights. `profile` gives those from end to end, from 0 for a gap to 4 for the
/// tallest. The higher that a stretch stands, the paler it is and the longer its shadow.
void ragged_wall(Sketch& sketch, const Polyline& line, Inches thickness, std::string_view profile,
                 const QColor& stone) {
  constexpr int kLevels = 4;
  const Inches whole = line_length(line);
  const int stretches = static_cast<int>(profile.size());
  const int bays = stretches * steps_in(whole / stretches, thickness * 0.62, 4);
  const auto at = [&](double bay, double aside) {
    const LinePlace place = place_along(line, whole * bay / bays);
    return place.at + heading(place.direction + 90) * (aside * thickness);
  };
  const auto block = [&at](double from, double to, double left, double right) {
    return polygon_path(Polygon{at(from, left), at(to, left), at(to, right), at(from, right)});
  };
  for (int level = 1; level <= kLevels; ++level) {
    const QColor colour = stone.lighter(66 + (13 * level));
    QPainterPath core = heap();
    Tones tones = tones_of({colour.darker(108), colour, colour.lighter(107)});
    for (int bay = 0; bay < bays; ++bay) {
      if (profile[static_cast<std::size_t>(bay * stretches / bays)] - '0' != level) continue;
      const double half = level == 1 ? 0.38 : 0.5;
      const double joint = sketch.vary(0.04, 0.18) * (bay % 2 == 0 ? 1 : -1);
      core.addPath(block(bay, bay + 1, -half, half));
      for (const double side : {-1, 1}) {
        sketch.one_of(tones).shapes.addPath(
            block(bay + 0.04, bay + 0.96, joint + (side * 0.025), side * (half - 0.03)));
      }
    }
    if (core.isEmpty()) continue;
    sketch.shadow(core, (0.03 + (0.07 * level)) * std::min(1.0, 0.5 + thickness));
    sketch.draw(core, colour.darker(150), stone.darker(210));
    sketch.fill(tones);
  }
}

void ivy(Sketch& sketch, Point root, Inches reach) {
  const Inches leaf = 0.17 * sketch.detail();
  const Places sprigs = spill(sketch, root, reach, steps_in(1.8 * reach * reach, leaf * leaf, 60));
  sketch.fill(discs(sprigs, leaf * 0.75), {0x34, 0x54, 0x30});
  rosettes(sketch, sprigs, leaf, {0x64, 0x94, 0x48}, 6);
}

/// Boards on their joists in the top left corner of `room`, which are broken off shorter the further out they lie.
void upper_floor(Sketch& sketch, const Box& room) {
  const double size = sketch.detail();
  QPainterPath joists;
  for (const double share : {0.2, 0.5, 0.8}) {
    const Inches x = room.left + (room.width() * share);
    add_line(joists, {x, room.top}, {x, room.top + (room.height() * (sketch.vary(1.25, 1.4) - (0.62 * share)))});
  }
  std::array<QPainterPath, 2> boards{heap(), heap()};
  std::size_t laid = 0;
  for (const Box& row : cells_of(room, 1, steps_in(room.height(), 0.27 * size, 14))) {
    const double out = (row.top - room.top) / room.height();
    const Inches end = row.left + (row.width() * (sketch.vary(0.84, 1.06) - (0.75 * out * out)));
    const Point splinter{end + (sketch.vary(-0.2, 0.1) * size), row.bottom};
    const Polygon board{
        row.corner(), {end, row.top}, {end - (0.16 * size), row.centre().y}, splinter, {row.left, row.bottom}};
    boards.at(laid++ % 2).addPath(polygon_path(board));
  }
  for (const QPainterPath& half : boards) sketch.leaf_shadow(half, 0.55 * size);
  sketch.pole(joists, palette::kDarkWood.lighter(115), 0.13 * size);
  sketch.draw_fine(boards[0], palette::kWood.lighter(112));
  sketch.draw_fine(boards[1], palette::kWood.lighter(102));
}

void ruined_corner(Sketch& sketch) {
  const Inches thickness = std::min(0.7 * sketch.detail(), sketch.breadth() * 0.17);
  const Box walls = inset(sketch.box(), thickness * 0.85);
  const Point floor_end{sketch.at(sketch.vary(0.5, 0.6), 0).x, sketch.at(0, sketch.vary(0.52, 0.6)).y};
  sketch.area(box_path(sketch.box(), 0.3), kBrickDust);
  for (const Point at : sketch.scatter(thickness * 2, thickness * 1.6))
    blotches(sketch, {at}, thickness * 3.2, palette::faded(sketch.varied(palette::kStone, 28), 0.3));
  shingle(sketch, sketch.scatter(thickness * 0.9, 0.15), thickness * 0.12, palette::kStone.lighter(115));
  tufts(sketch, sketch.scatter(thickness * 3, 0.25), thickness * 0.5, {0x6C, 0x84, 0x40});
  debris(sketch, sketch.at(0.3, 0.84), thickness * 1.2, thickness * 0.55, kOldBrick);
  debris(sketch, sketch.at(0.84, 0.34), thickness * 1.3, thickness * 0.55, kOldBrick);
  debris(sketch, sketch.at(sketch.vary(0.62, 0.74), 0.7), thickness * 1.5, thickness * 0.7,
         palette::kStone.lighter(112));
  upper_floor(sketch, {walls.left, walls.top, floor_end.x, floor_end.y});
  // The sills run under the walls, and show only at the windows.
  const QPainterPath sills = line_path(
      Polyline{{walls.left, walls.centre().y}, walls.corner(), {std::lerp(walls.left, walls.right, 0.8), walls.top}});
  sketch.band(sills, kOldBrick.darker(190), thickness * 0.56);
  sketch.band(sills, kPaving.darker(108), thickness * 0.44);
  ragged_wall(sketch, {walls.corner() + Point{0, thickness / 2}, {walls.left, walls.bottom}}, thickness, "40043321",
              kOldBrick);
  ragged_wall(sketch, {walls.corner() - Point{thickness / 2, 0}, {walls.right, walls.top}}, thickness, "444004400332",
              kOldBrick);
}

/// Flagstones over the floor, of which some are cracked and some have gone.
void cracked_paving(Sketch& sketch, const Polygon& floor, Inches side, const QColor& stone) {
  const Box box = bounds(floor);
  Tones tones = tones_of({stone.darker(109), stone, stone.lighter(106)});
  QPainterPath cracks;
  Places weeds;
  sketch.fill(polygon_path(floor), {0x80, 0x84, 0x5C});
  for (const Box& cell : cells_of(box, steps_in(box.width(), side, 22), steps_in(box.height(), side, 22))) {
    const Box flag = inset(cell, side * 0.04);
    if (!inside(floor, flag.centre())) continue;
    if (sketch.pick(0, 7) == 0) {
      weeds.push_back(flag.centre());
      continue;
    }
    sketch.one_of(tones).shapes.addPath(oblong(flag.centre(), flag.width(), flag.height(), sketch.vary(-3, 3)));
    if (sketch.pick(0, 3) > 0) continue;
    const Point way = heading(sketch.vary(0, 360)) * (side * 0.6);
    cracks.addPath(line_path(Polyline{flag.nearest(flag.centre() - way), flag.centre() + turned(way, 70) * 0.25,
                                      flag.nearest(flag.centre() + way)}));
  }
  sketch.fill(tones);
  sketch.stroke(cracks, stone.darker(170), kLineWidth * 0.6);
  ferns(sketch, weeds, side * 0.42, {0x84, 0xA8, 0x4C});
}

void column_stump(Sketch& sketch, Point at, Inches radius, const QColor& stone) {
  sketch.solid(oblong(at, radius * 2.3, radius * 2.3), stone.darker(112), 0.05);
  sketch.solid(circle_path(at, radius), stone, sketch.vary(0.12, 0.24));
  sketch.fill(star(at + sketch.sun() * (radius * 0.14), radius * 0.72, 4, 0.8, sketch.vary(0, 360)),
              stone.lighter(114));
}

void fallen_column(Sketch& sketch, Point foot, Degrees way, Inches radius, const QColor& stone) {
  for (int drum = 0; drum < 3; ++drum) {
    const Point at = foot + heading(way + (5 * drum)) * (radius * (2.2 + (2.05 * drum)));
    const Degrees turn = way + (drum * sketch.vary(-4, 14));
    sketch.solid(oblong(at, radius * 1.7, radius * 1.8, turn), stone.darker(112), 0.1);
    sketch.fill(oblong(at, radius * 0.8, radius * 1.65, turn), stone.lighter(110));
  }
}

void ruined_hall(Sketch& sketch) {
  const QColor stone{0xC8, 0xBE, 0xA4};
  // It is laid out from west door to apse, and then turned to lie the long way.
  const Degrees turn = sketch.box().width() >= sketch.box().height() ? 0 : 90;
  const Inches thickness = std::min(0.55 * plant_size(sketch), sketch.breadth() * 0.11);
  const Inches half = (sketch.breadth() / 2) - (thickness * 1.5);
  const Inches end = (std::max(sketch.box().width(), sketch.box().height()) / 2) - (thickness * 0.9);
  const Inches apse = half * 0.68;
  const auto at = [&](double along, double across) {
    return turned(Point{std::lerp(-end, end - apse, along), half * across}, turn);
  };
  const Polyline round_end = arc_round(at(1, 0), apse, turn, 180, 72);
  Polygon floor = round_end;
  floor.insert(floor.end(), {at(1, 1), at(0, 1), at(0, -1), at(1, -1)});
  plot(sketch, {0x98, 0xA8, 0x64});
  tufts(sketch, sketch.scatter(thickness * 1.6, 0.25), thickness * 0.55, {0x64, 0x80, 0x3C});
  cracked_paving(sketch, floor, thickness * 1.15, {0xAC, 0xA8, 0x98});
  sketch.solid(oblong(between(at(1, 0), round_end[round_end.size() / 2], 0.25), apse * 0.36, apse * 0.75, turn),
               stone.lighter(112), 0.12);
  debris(sketch, at(0.56, 0.95), thickness * 1.7, thickness * 0.72, stone);
  debris(sketch, at(0.16, -0.72), thickness * 1.1, thickness * 0.62, stone);
  const int bays = std::max(3, steps_in((2 * end) - apse, thickness * 2.8, 8));
  const int toppled = sketch.pick(1, bays - 2);
  for (int bay = 0; bay <= bays; ++bay) {
    const double along = static_cast<double>(bay) / bays;
    for (const double side : {-1, 1}) {
      const Point buttress = at(along, side * (1 + (0.8 * thickness / half)));
      sketch.solid(oblong(buttress, thickness * 0.75, thickness * 0.9, turn), stone.darker(108), 0.1);
      if (bay > 0 && bay < bays) column_stump(sketch, at(along, side * 0.45), thickness * 0.46, stone.lighter(108));
    }
    if (bay == toppled)
      fallen_column(sketch, at(along, -0.45), turn + sketch.vary(118, 135), thickness * 0.42, stone.lighter(108));
  }
  const Point corner = heading(turn + 90) * (thickness / 2);
  ragged_wall(sketch, round_end, thickness, "3414414321", stone);
  ragged_wall(sketch, {at(0, -1), at(0, 1)}, thickness, "443000344", stone);
  for (const double side : {-1, 1}) {
    ragged_wall(sketch, {at(1, side * 0.56), at(1, side)}, thickness, "33", stone);
    ragged_wall(sketch, {at(0, side) - corner, at(1, side) + corner}, thickness,
                side < 0 ? "43212341441441433" : "44144132000122143", stone);
  }
  ivy(sketch, at(sketch.vary(0, 0.12), 0.92), thickness * 1.5);
  ivy(sketch, at(sketch.vary(0.6, 0.95), -1), thickness * 1.3);
  ivy(sketch, round_end[round_end.size() * 4 / 5], thickness);
}

/// Winds clockwise from the bearing `start`, and grows paler as it climbs.
void winding_stair(Sketch& sketch, Inches inner, Inches outer, Degrees start, const QColor& stone) {
  constexpr int kTreads = 10;
  constexpr Degrees kTread = 21;
  for (int tread = 0; tread < kTreads; ++tread) {
    const Point from = heading(start + (tread * kTread));
    const Point to = turned(from, kTread);
    sketch.solid(polygon_path(Polygon{from * inner, from * outer, to * outer, to * inner}),
                 stone.lighter(84 + (5 * tread)), 0.07);
  }
}

void ruined_tower(Sketch& sketch) {
  const QColor stone{0xA8, 0xA8, 0xA4};
  const Inches radius = sketch.inradius() * 0.75;
  const Inches thickness = radius * 0.36;
  // The breach is where the base has most room for what fell from it.
  const Degrees breach = bearing(std::ranges::max(sketch.outline(), {}, squared_length)) + sketch.vary(-15, 15);
  shaded_ground(sketch, radius * 0.5, {0x98, 0xA4, 0x68}, {0xAC, 0xA4, 0x84});
  tufts(sketch, sketch.scatter(radius * 0.5, 0.25), 0.36 * sketch.detail(), {0x64, 0x80, 0x3C});
  tumbled_blocks(sketch, sketch.scatter(radius * 0.6, 0.3), thickness * 0.5, stone);
  sketch.fill(circle_path({}, radius), {0x6C, 0x64, 0x54});
  shingle(sketch, spill(sketch, {}, radius * 0.7, 16), thickness * 0.12, stone);
  winding_stair(sketch, radius * 0.36, radius * 0.9, breach + 50, {0xB8, 0xB0, 0x9C});
  debris(sketch, heading(breach) * (radius * 1.05), radius * 0.62, thickness * 0.66, stone.lighter(106));
  ragged_wall(sketch, arc_round({}, radius, breach + 22, 316, 72), thickness, "1223334414444434321", stone);
  ivy(sketch, heading(breach + sketch.vary(80, 140)) * (radius * 1.12), thickness * 0.85);
}

void rubble_heaps(Sketch& sketch) {
  const double size = plant_size(sketch);
  shaded_ground(sketch, size, kBrickDust, kBrickDust.darker(122));
  shingle(sketch, sketch.scatter(0.36 * size, 0.12), 0.07 * size, palette::kStone.lighter(115));
  tumbled_blocks(sketch, sketch.scatter(0.7 * size, 0.25 * size), 0.26 * size, kOldBrick);
  const Places heaps = sketch.cover(1.9 * size, 1.15 * size);
  for (std::size_t each = 0; each < heaps.size(); ++each) {
    const bool is_brick = each % 3 == 1;
    debris(sketch, heaps[each], sketch.vary(0.8, 1.05) * size, (is_brick ? 0.33 : 0.46) * size,
           is_brick ? kOldBrick : palette::kStone.lighter(110));
  }
  fallen_beams(sketch, palette::kDarkWood.lighter(125), 1.2 * size / sketch.detail());
  tumbled_blocks(sketch, sketch.scatter(1.2 * size, 0.7 * size), 0.62 * size, palette::kStone.lighter(118));
}

}  // namespace

Illustrations ruins_illustrations() {
  return {{"ruined-fort", ruined_fort},    {"europe-ruin", ruined_house},   {"jungle-ruin", ruined_temple},
          {"desert-ruin", mud_brick_ruin}, {"winter-ruin", burnt_out_ruin}, {"ruined-corner", ruined_corner},
          {"ruined-hall", ruined_hall},    {"ruined-tower", ruined_tower},  {"rubble", rubble_heaps}};
}

}  // namespace terrain::art
