#include "app/render/art/boundaries.h"

#include "app/render/art/trees.h"
#include "core/geometry/curve.h"
#include "core/placement/by_hand/drawing.h"

namespace terrain::art {
namespace {

/// No run is long enough to have a post at this spacing.
constexpr Inches kCornersOnly = 1e4;

/// The line, cut at its sharp corners.
std::vector<Polyline> straights_of(const Polyline& line) {
  constexpr Degrees kSharp = 50;
  std::vector<Polyline> runs{{line.front()}};
  for (std::size_t i = 1; i < line.size(); ++i) {
    runs.back().push_back(line[i]);
    if (i + 1 == line.size()) break;
    const Degrees bend = turn_between(bearing(line[i] - line[i - 1]), bearing(line[i + 1] - line[i]));
    if (std::abs(bend) > kSharp) runs.push_back({line[i]});
  }
  return runs;
}

/// The stretch between two posts.
struct Bay {
  Point from;
  Point to;

  [[nodiscard]] Degrees turn() const { return bearing(to - from) - 90; }
  /// A share of the way along, and inches to one side.
  [[nodiscard]] Point at(double share, Inches aside) const {
    return between(from, to, share) + heading(turn()) * aside;
  }
};

std::vector<Bay> bays_along(const Polyline& line, Inches spacing) {
  const Polyline posts = posts_along(line, spacing);
  std::vector<Bay> bays;
  for (std::size_t post = 1; post < posts.size(); ++post) bays.push_back({posts[post - 1], posts[post]});
  return bays;
}

void line_shadow(Sketch& sketch, const Polyline& line, Inches width, Inches height) {
  QPainterPath stretches = heap();
  for (std::size_t i = 1; i < line.size(); ++i) stretches.addPath(beam(line[i - 1], line[i], width, width / 2));
  sketch.shadow(stretches, height * 0.72);
}

/// A square block on each of the places, set true to the line.
QPainterPath piers(const Polyline& line, const Polyline& places, Inches side) {
  QPainterPath blocks = heap();
  for (const Point at : places) {
    const auto gap = [&](std::size_t i) { return distance(nearest_on_segment(line[i - 1], line[i], at), at); };
    std::size_t nearest = 1;
    for (std::size_t i = 2; i < line.size(); ++i) nearest = gap(i) < gap(nearest) ? i : nearest;
    blocks.addPath(oblong(at, side, side, bearing(line[nearest] - line[nearest - 1])));
  }
  return blocks;
}

/// Two leaves, which stand open.
void open_gate(Sketch& sketch, Point from, Point to, Point inwards) {
  for (const auto& [hinge, other] : {std::pair{from, to}, {to, from}}) {
    const Point leaf = ((other - hinge) * 0.2) + (inwards * (0.42 * distance(from, to)));
    sketch.solid(beam(hinge, hinge + leaf, 0.17, 0), palette::kWood.lighter(118), 0.1);
  }
}

/// A line whose ends come close together after a long way round has a gate between them.
void paint_with_gate(Sketch& sketch, const Boundary& boundary, const Polyline& line, Inches thickness) {
  if (const Inches gap = distance(line.front(), line.back());
      gap > 0.5 && gap < 2 * kGate && line_length(line) > 4 * gap) {
    const Point across = heading(bearing(line.back() - line.front()) + 90);
    const bool is_inwards = inside(line, between(line.front(), line.back(), 0.5) + (across * 0.3));
    open_gate(sketch, line.front(), line.back(), across * (is_inwards ? 1 : -1));
  }
  boundary.paint(sketch, line, thickness);
}

void lay_stones(Sketch& sketch, const Polyline& line, Inches thickness, const QColor& stone) {
  line_shadow(sketch, line, thickness, thickness * 0.4);
  sketch.band(line_path(line), stone.darker(200), thickness);

  Tones tones = tones_of({stone.darker(108), stone.lighter(106), stone.lighter(118)});
  for (const double side : {-1, 1}) {
    for (const Bay& bay : bays_along(line, thickness * (1.15 + (0.2 * side)))) {
      sketch.one_of(tones).shapes.addPath(oblong(bay.at(0.5, side * thickness * 0.225),
                                                 distance(bay.from, bay.to) * 0.9, thickness * 0.38,
                                                 bay.turn() + sketch.vary(-3, 3)));
    }
  }
  sketch.fill(tones);
  sketch.draw(piers(line, posts_along(line, kCornersOnly), thickness * 1.08), stone.lighter(114));
}

}  // namespace

void rail_fence(Sketch& sketch, const Polyline& line, Inches thickness) {
  const Inches spacing = thickness * 2.6;
  QPainterPath rails;
  for (const Bay& bay : bays_along(line, spacing)) {
    for (const double side : {-0.19, 0.19}) {
      add_line(rails, bay.at(0, thickness * side), bay.at(1, thickness * (side + sketch.vary(-0.11, 0.11))));
    }
  }
  line_shadow(sketch, line, thickness * 0.4, thickness * 0.4);
  sketch.pole(rails, sketch.varied(palette::kWood.lighter(122), 8), thickness * 0.17);
  const Polyline posts = posts_along(line, spacing);
  sketch.draw(discs(posts, thickness * 0.4), palette::kDarkWood);
  sketch.fill(discs(posts, thickness * 0.2), palette::kWood.lighter(125));
}

void bamboo_fence(Sketch& sketch, const Polyline& line, Inches thickness) {
  QPainterPath canes;
  for (const Bay& bay : bays_along(line, thickness * 1.2)) {
    add_line(canes, bay.at(0.1, thickness * -0.42), bay.at(sketch.vary(0.7, 1), thickness * 0.42));
    add_line(canes, bay.at(sketch.vary(0, 0.3), thickness * 0.42), bay.at(0.9, thickness * -0.42));
  }
  line_shadow(sketch, line, thickness * 0.5, thickness * 0.35);
  sketch.pole(canes, palette::kBamboo.lighter(112), thickness * 0.14);
  sketch.pole(line_path(line), palette::kBamboo, thickness * 0.2);
  sketch.draw(discs(posts_along(line, thickness * 4.8), thickness * 0.3), {0x9C, 0xB0, 0x48});
}

void thorn_fence(Sketch& sketch, const Polyline& line, Inches thickness) {
  std::array<QPainterPath, 2> thorns;
  for (const Bay& bay : bays_along(line, thickness * 0.6)) {
    for (int twig = 0; twig < 3; ++twig) {
      const double along = sketch.vary(0, 1);
      const Point middle = bay.at(along, thickness * sketch.vary(-0.14, 0.14));
      const Point reach = heading(bay.turn() + (twig * 60) + sketch.vary(-25, 25)) * (thickness * 0.55);
      add_line(thorns.at(twig == 1 ? 1 : 0), middle - reach, middle + reach);
    }
  }
  line_shadow(sketch, line, thickness * 0.6, thickness * 0.25);
  sketch.stroke(line_path(line), {0xA8, 0x94, 0x5C}, thickness * 0.66);
  sketch.stroke(thorns[1], {0x84, 0x6C, 0x3C}, kLineWidth);
  sketch.stroke(thorns[0], {0x4E, 0x3A, 0x22}, kLineWidth * 0.8);
}

void snow_fence(Sketch& sketch, const Polyline& line, Inches thickness) {
  QPainterPath slats;
  for (const Bay& bay : bays_along(line, thickness * 0.55)) {
    add_line(slats, bay.at(0.5, thickness * -0.38), bay.at(sketch.vary(0.35, 0.65), thickness * 0.38));
  }
  sketch.stroke(line_path(moved(line, sketch.sun() * (thickness * -0.3))), palette::kSnowShade, thickness);
  sketch.stroke(line_path(line), palette::kSnow, thickness);
  sketch.stroke(line_path(line), palette::kLine, thickness * 0.14);
  sketch.stroke(slats, {0x94, 0x52, 0x36}, thickness * 0.22);
  sketch.draw(discs(posts_along(line, thickness * 4.4), thickness * 0.28), palette::kSnow);
}

void palisade(Sketch& sketch, const Polyline& line, Inches thickness) {
  const Polyline logs = posts_along(line, thickness * 0.95);
  line_shadow(sketch, line, thickness, thickness * 0.55);
  sketch.draw(discs(logs, thickness / 2), palette::kWood.darker(118));
  sketch.fill(discs(moved(logs, sketch.sun() * (thickness * 0.08)), thickness * 0.24), palette::kWood.lighter(135));
}

void stone_wall(Sketch& sketch, const Polyline& line, Inches thickness) {
  lay_stones(sketch, line, thickness, palette::kStone);
}

void log_wall(Sketch& sketch, const Polyline& line, Inches thickness) {
  const QColor bark = sketch.varied({0x8A, 0x60, 0x38});
  line_shadow(sketch, line, thickness, thickness * 0.4);
  sketch.band(line_path(line), palette::kLine, thickness);
  for (const double side : {-1, 1, 0}) {
    QPainterPath logs;
    for (const Bay& bay : bays_along(line, thickness * 3.2)) {
      const Point start = bay.at(sketch.vary(0, 0.16), side * thickness * 0.32);
      add_line(logs, start, bay.at(sketch.vary(0.84, 1), side * thickness * 0.32));
    }
    sketch.pole(logs, side == 0 ? bark.lighter(128) : bark, thickness * 0.28);
  }
  QPainterPath ties;
  for (const Bay& bay : bays_along(line, thickness * 3.2))
    add_line(ties, bay.at(0, -thickness / 2), bay.at(0, thickness / 2));
  sketch.pole(ties, palette::kWood.lighter(125), thickness * 0.24);
  sketch.draw(discs(posts_along(line, kCornersOnly), thickness * 0.52), palette::kWood.lighter(120));
}

void mud_wall(Sketch& sketch, const Polyline& line, Inches thickness) {
  const QColor mud = palette::kMudBrick.darker(112);
  line_shadow(sketch, line, thickness, thickness * 0.4);
  sketch.band(line_path(line), mud.darker(160), (thickness * 0.86) + kLineWidth);
  sketch.band(line_path(line), mud, (thickness * 0.86) - kLineWidth);
  sketch.band(line_path(moved(line, sketch.sun() * (thickness * 0.1))), mud.lighter(124), thickness * 0.4);
  QPainterPath cracks;
  for (const Bay& bay : bays_along(line, thickness * 1.7)) {
    const double share = sketch.vary(0.2, 0.8);
    const Inches side = thickness * (sketch.pick(0, 1) == 0 ? -0.4 : 0.4);
    cracks.addPath(line_path(Polyline{bay.at(share, side), bay.at(share + 0.07, side * 0.4), bay.at(share, 0)}));
  }
  sketch.stroke(cracks, mud.darker(170), kLineWidth * 0.6);
  sketch.draw(piers(line, posts_along(line, thickness * 5), thickness * 1.08), mud.lighter(116));
}

void snowy_wall(Sketch& sketch, const Polyline& line, Inches thickness) {
  lay_stones(sketch, line, thickness, {0x8A, 0x8E, 0x94});
  QPainterPath caps;
  for (const Bay& bay : bays_along(line, thickness * 1.6)) {
    const Point start{sketch.vary(0, 0.3), thickness * sketch.vary(-0.12, 0.12)};
    const Point end{sketch.vary(0.65, 1), thickness * sketch.vary(-0.12, 0.12)};
    add_line(caps, bay.at(start.x, start.y), bay.at(end.x, end.y));
  }
  sketch.stroke(caps, palette::kSnow, thickness * 0.42);
}

void hedge(Sketch& sketch, const Polyline& line, Inches thickness) {
  line_shadow(sketch, line, thickness, thickness * 0.3);
  sketch.stroke(line_path(line), palette::kDarkLeaf.darker(130), thickness * 0.6);
  broadleaves(sketch, posts_along(line, thickness * 0.85), thickness * 0.56, {0x58, 0x8C, 0x42});
}

void hawthorn_hedge(Sketch& sketch, const Polyline& line, Inches thickness) {
  Places bushes;
  Places in_flower;
  double side = 1;
  for (const Bay& bay : bays_along(line, thickness * 0.34)) {
    side = -side;
    const Point at = bay.at(0.5, side * thickness * sketch.vary(0.06, 0.18));
    (sketch.pick(0, 5) == 0 ? in_flower : bushes).push_back(at);
  }
  line_shadow(sketch, line, thickness * 0.55, std::min(thickness * 0.2, 0.2));
  sketch.band(line_path(line), palette::kDarkLeaf, thickness * 0.45);
  broadleaves(sketch, bushes, thickness * 0.38, {0x74, 0xA8, 0x48});
  broadleaves(sketch, in_flower, thickness * 0.4, {0x88, 0xB4, 0x54});
  fruit(sketch, in_flower, thickness * 0.4, palette::kHalo);
}

void bocage(Sketch& sketch, const Polyline& line, Inches thickness) {
  line_shadow(sketch, line, thickness, std::min(thickness * 0.3, 0.3));
  sketch.band(line_path(line), palette::kDarkWood, thickness + kLineWidth);
  sketch.band(line_path(line), palette::kSoil, thickness - kLineWidth);
  sketch.band(line_path(line), palette::kDarkLeaf.darker(130), thickness * 0.55);
  Places bushes;
  Places standards;
  for (const Bay& bay : bays_along(line, thickness * 0.7)) {
    const bool is_tree = sketch.pick(0, 4) == 0;
    (is_tree ? standards : bushes).push_back(bay.at(0.5, thickness * sketch.vary(-0.1, 0.1)));
  }
  broadleaves(sketch, bushes, thickness * 0.48, {0x3C, 0x70, 0x3A});
  broadleaves(sketch, standards, thickness * 0.68, {0x50, 0x86, 0x40});
}

void Boundary::operator()(Sketch& sketch) const {
  const Inches width = std::min(thickness * sketch.detail(), sketch.breadth() * 0.2);
  if (!sketch.is_oblong()) {
    sketch.stop_cutting();
    paint_with_gate(sketch, *this, round_from_gate(sketch.inside_edge(width / 2)), width);
    return;
  }
  const Box ring = sketch.box().grown(-width / 2);
  const Inches half_gate = std::min((0.5 * sketch.detail()) + (width / 2), ring.width() * 0.2);
  const Box gate = box_round(point_in(ring, 0.5, 0), {half_gate, 0.1});
  sketch.solid(box_path(gate), palette::kWood.lighter(125), 0.1);
  sketch.band(columns_in(gate, 0.22), palette::kDarkWood, kLineWidth * 0.7);
  const Polygon corners = ring.corners();
  paint(sketch, {{gate.right, ring.top}, corners[1], corners[2], corners[3], corners[0], {gate.left, ring.top}}, width);
}

void along_strip(Sketch& sketch, const Boundary& boundary) {
  if (const Polyline middle = middle_of_strip(sketch.outline()); middle.size() > 1)
    paint_with_gate(sketch, boundary, middle, thickness_of_strip(sketch.outline()));
}

Polyline posts_along(const Polyline& line, Inches spacing) {
  Polyline posts{line.front()};
  for (const Polyline& run : straights_of(line)) {
    const Inches whole = line_length(run);
    const int bays = steps_in(whole, spacing, 120);
    for (int bay = 1; bay < bays; ++bay) posts.push_back(place_along(run, whole * bay / bays).at);
    posts.push_back(run.back());
  }
  return posts;
}

}  // namespace terrain::art
