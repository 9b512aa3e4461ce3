#include "app/render/art/layers.h"
#include "core/geometry/curve.h"

/// Docks, boats and what lines a shore. The top of a dock is its seaward end, and that of a boat its bow.
namespace terrain::art {
namespace {

constexpr QColor kDeck{0xD8, 0xB0, 0x74};
constexpr QColor kOar{0xEC, 0xD4, 0xA0};
constexpr QColor kSailcloth{0xF4, 0xEC, 0xD4};

void dock(Sketch& sketch) {
  const Box deck = inset(sketch.box(), 0.12);
  const int planks = steps_in(deck.height(), 0.36, 80);
  sketch.shadow(box_path(deck), 0.13);
  sketch.fill(box_path(inset(deck, 0.1)), palette::kDarkWood.darker(130));
  for (int each = 0; each < planks; ++each) {
    const Point middle{sketch.vary(-0.05, 0.05), deck.top + (deck.height() * (each + 0.5) / planks)};
    const QColor wood = palette::mixed(palette::kWood.lighter(112), {0xB4, 0xA4, 0x8C}, sketch.vary(0.1, 0.7));
    const Inches across = deck.width() - sketch.vary(0, 0.12);
    sketch.draw_fine(oblong(middle, across, (deck.height() / planks) - 0.035), sketch.varied(wood, 7));
  }
  const int bays = steps_in(deck.height() - 1.2, 2.1);
  for (int bay = 0; bay <= bays; ++bay) {
    for (const Inches x : {deck.left + 0.05, deck.right - 0.05}) {
      const Point post{x, deck.top + 0.25 + ((deck.height() - 1.3) * bay / bays)};
      sketch.solid(circle_path(post, 0.17), palette::kDarkWood.lighter(112), 0.2);
      sketch.fill(circle_path(post + (sketch.sun() * 0.02), 0.1), palette::kWood.lighter(115));
    }
  }
  const Point coil{deck.width() * sketch.vary(-0.15, 0.15), deck.top + 0.85};
  for (const Inches radius : {0.2, 0.11}) sketch.stroke(circle_path(coil, radius), palette::kStraw.lighter(112), 0.06);
}

/// A hull with a sharp bow and a square stern, drawn in by so much all round.
QPainterPath hull_of(const Sketch& sketch, Inches in, double stern = 0.62) {
  const Box box = inset(sketch.box(), in);
  const auto at = [&box](double across, double down) {
    return QPointF(across * box.width() / 2, box.top + (down * box.height()));
  };
  QPainterPath hull(at(0, 0) + QPointF(0, in * 0.8));
  hull.cubicTo(at(0.95, 0.16), at(1, 0.38), at(1, 0.55));
  hull.cubicTo(at(1, 0.72), at(0.9, 0.86), at(stern, 1));
  hull.lineTo(at(-stern, 1));
  hull.cubicTo(at(-0.9, 0.86), at(-1, 0.72), at(-1, 0.55));
  hull.cubicTo(at(-1, 0.38), at(-0.95, 0.16), at(0, 0) + QPointF(0, in * 0.8));
  return hull;
}

/// Its sides, and the boards inside them.
void open_hull(Sketch& sketch, const QColor& side, Inches thickness, double stern) {
  sketch.stroke(hull_of(sketch, 0, stern), palette::faded(palette::kFoam, 0.4), 0.2);
  sketch.solid(hull_of(sketch, 0, stern), side, 0.12);
  sketch.stroke(hull_of(sketch, thickness * 0.55, stern), palette::kWood.lighter(118), thickness * 0.4);
  sketch.draw_fine(hull_of(sketch, thickness, stern), sketch.varied(kDeck, 5));
  for (const double seam : {0.17, 0.33})
    sketch.stroke(hull_of(sketch, thickness + (seam * (sketch.breadth() - (2 * thickness))), stern), kDeck.darker(125),
                  0.025);
}

void longboat(Sketch& sketch) {
  const Inches breadth = sketch.breadth();
  const std::array paints{palette::kDarkWood, QColor(0x38, 0x4C, 0x58), QColor(0x7C, 0x38, 0x28)};
  open_hull(sketch, sketch.one_of(paints), breadth * 0.11, 0.62);
  for (const auto& [down, half] : {std::pair{0.27, 0.33}, {0.45, 0.39}, {0.63, 0.39}, {0.87, 0.31}})
    sketch.draw_fine(box_path(sketch.part(0.5 - half, down - 0.026, 0.5 + half, down + (down > 0.8 ? 0.07 : 0.026))),
                     palette::kWood.darker(108));
  for (const double across : {0.36, 0.66}) {
    const Point blade = sketch.at(across + sketch.vary(-0.04, 0.04), 0.24);
    sketch.pole(line_path(blade, sketch.at(across, 0.78)), kOar, breadth * 0.035);
    sketch.draw_fine(oval(blade + Point{0, 0.2}, breadth * 0.1, breadth * 0.36, 0), kOar);
  }
}

void canoe(Sketch& sketch) {
  const Inches breadth = sketch.breadth();
  open_hull(sketch, sketch.varied(palette::kDarkWood.lighter(112)), breadth * 0.15, 0.12);
  for (const double down : {0.36, 0.68})
    sketch.draw_fine(box_path(sketch.part(0.14, down - 0.016, 0.86, down + 0.016)), palette::kWood.darker(115));
  sketch.pole(line_path(sketch.at(0.42, 0.42), sketch.at(0.58, 0.76)), kOar, breadth * 0.05);
  sketch.draw_fine(oval(sketch.at(0.43, 0.44), breadth * 0.17, breadth * 0.5, -3), kOar);
}

/// At anchor, with her sails furled.
void sloop(Sketch& sketch) {
  const Inches breadth = sketch.breadth();
  const Point mast = sketch.at(0.5, 0.4);
  open_hull(sketch, {0x3C, 0x30, 0x28}, breadth * 0.085, 0.62);
  sketch.draw_fine(polygon_path(Polygon{sketch.at(0.115, 0.76), sketch.at(0.885, 0.76), sketch.at(0.76, 0.972),
                                        sketch.at(0.24, 0.972)}),
                   kDeck.darker(112));
  sketch.stroke(columns_in(sketch.part(0.26, 0.77, 0.74, 0.965), breadth * 0.08), kDeck.darker(135), 0.025);
  const Box hatch = sketch.part(0.34, 0.54, 0.66, 0.65);
  sketch.draw(box_path(hatch), palette::kDarkWood);
  sketch.stroke(rows_in(hatch, breadth * 0.06), palette::kWood, 0.04);
  sketch.stroke(columns_in(hatch, breadth * 0.06), palette::kWood, 0.04);
  for (const double down : {0.5, 0.68}) {
    cannon(sketch, sketch.at(0.19, down), 270, breadth * 0.15);
    cannon(sketch, sketch.at(0.81, down), 90, breadth * 0.15);
  }
  barrel(sketch, sketch.at(0.36, 0.27), breadth * 0.065);
  QPainterPath rigging;
  for (const double down : {0.39, 0.42, 0.45}) {
    for (const double side : {0.03, 0.97}) add_line(rigging, mast, sketch.at(side, down));
  }
  add_line(rigging, mast, sketch.at(0.5, 0.01));
  sketch.stroke(rigging, palette::kLine, 0.03);
  const Point boom = sketch.at(0.5 + sketch.vary(-0.12, 0.12), 0.93);
  sketch.shadow(circle_path(mast, breadth * 0.05), 0.6);
  sketch.pole(line_path(sketch.at(0.5, 0.2), sketch.at(0.5, 0)), palette::kWood, breadth * 0.045);
  sketch.pole(line_path(mast, boom), palette::kWood, breadth * 0.04);
  for (const auto& [from, to] : {std::pair{between(mast, boom, 0.07), between(mast, boom, 0.9)},
                                 {sketch.at(0.04, 0.36), sketch.at(0.96, 0.38)}}) {
    const QPainterPath sail = oval(between(from, to, 0.5), breadth * 0.11, distance(from, to), bearing(to - from));
    sketch.leaf_shadow(sail, 0.5);
    sketch.draw_fine(sail, kSailcloth);
    const Point tie = turned(to - from, 90) * (breadth * 0.05 / distance(from, to));
    for (const double share : {0.25, 0.42, 0.58, 0.75})
      sketch.line(between(from, to, share) - tie, between(from, to, share) + tie, palette::kEarth.darker(125), 0.035);
  }
  sketch.draw(circle_path(mast, breadth * 0.06), palette::kDarkWood.lighter(125));
}

/// Logs that boats are hauled up on, where a road comes to the water.
void landing(Sketch& sketch) {
  for (const double down : {0.0, 0.22, 0.44, 0.66}) {
    const Point half = sketch.veer({1, 0}, 4, 0.85, 1.05);
    sketch.pole(line_path(sketch.at(0.5, down) - half, sketch.at(0.5, down) + half), sketch.varied(palette::kWood),
                0.17);
  }
  for (const double across : {-0.1, 1.1})
    sketch.solid(circle_path(sketch.at(across, 0.55), 0.16), palette::kDarkWood.lighter(120), 0.2);
}

void rock_in_surf(Sketch& sketch, Point at, Inches radius) {
  sketch.fill(blot(sketch, at, radius * 3.2, radius * 2.9), palette::faded(palette::kFoam, 0.4));
  rock(sketch, at, radius, sketch.varied(palette::kStone.darker(110), 8));
}

/// Its outline is the water's edge.
void sea_rocks(Sketch& sketch) {
  const Polyline line = resampled(sketch.outline(), 0.62);
  Polyline small;
  for (const Point at : line) {
    const Point way = heading(sketch.vary(0, 360));
    small.push_back(at + (way * sketch.vary(0.2, 0.85)));
  }
  boulders(sketch, small, 0.2, palette::kStone);
  for (const Point at : line) {
    const Point way = heading(sketch.vary(0, 360));
    const Point place = at + (way * sketch.vary(0, 0.35));
    if (sketch.pick(0, 4) > 0) rock_in_surf(sketch, place, sketch.pick(0, 3) == 0 ? 0.68 : sketch.vary(0.3, 0.5));
  }
}

/// Its outline is the water's edge.
void quay(Sketch& sketch) {
  constexpr Inches kThickness = 0.62;
  const Polyline line = resampled(sketch.outline(), 1.9);
  for (std::size_t next = 1; next < line.size(); ++next) {
    sketch.shadow(beam(line[next - 1], line[next], kThickness), 0.12);
    masonry(sketch, line[next - 1], line[next], kThickness, 0.95);
  }
  for (std::size_t post = 1; post + 1 < line.size(); post += 2)
    sketch.solid(circle_path(line[post], 0.13), {0x4C, 0x48, 0x44}, 0.12);
}

/// A tree stands at each point of its outline.
void coastal_trees(Sketch& sketch) {
  std::array<Polyline, 2> trees;
  for (const Point at : sketch.outline()) trees.at(sketch.pick(0, 4) == 0 ? 1 : 0).push_back(at);
  broadleaves(sketch, trees[0], 0.62, {0x40, 0x84, 0x3C});
  fronded(sketch, trees[1], 0.75, kCoconutPalm);
}

void reef(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area(palette::faded(palette::kWater, 0.55));
  for (const Point at : sketch.scatter(1.1 * size, 0.5 * size))
    rock_in_surf(sketch, at, sketch.vary(0.16, 0.34) * size);
  for (const Point at : sketch.scatter(1.8 * size, 1.15 * size))
    rock_in_surf(sketch, at, sketch.vary(0.55, 0.95) * size);
}

}  // namespace

Illustrations seaside_illustrations() {
  return {{"dock", dock},           {"short-dock", dock}, {"longboat", longboat},
          {"canoe", canoe},         {"sloop", sloop},     {"landing", landing},
          {"sea-rocks", sea_rocks}, {"quay", quay},       {"coastal-trees", coastal_trees},
          {"rocks", reef}};
}

}  // namespace terrain::art
