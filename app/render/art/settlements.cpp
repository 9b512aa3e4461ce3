#include "app/render/art/layers.h"

/// Buildings in groups.
namespace terrain::art {
namespace {

constexpr Inches kStreetWidth = 2;

/// Little roofs in numbers, gathered by the way that they slope.
void little_roofs(Sketch& sketch, const std::vector<Box>& houses, const QColor& colour) {
  // They face north, east, south and west.
  Tones slopes;
  for (const Degrees facing : {0, 90, 180, 270}) slopes.push_back({sketch.lit(colour, heading(facing))});
  QPainterPath whole;
  QPainterPath courses;
  QPainterPath stacks;
  for (const Box& house : houses) {
    const Inches span = std::min(house.width(), house.height());
    const bool runs_across = house.width() >= house.height();
    const std::vector<Box> halves = runs_across ? cells_of(house, 1, 2) : cells_of(house, 2, 1);
    slopes.at(runs_across ? 0 : 3).shapes.addRect(to_qt(halves.front()));
    slopes.at(runs_across ? 2 : 1).shapes.addRect(to_qt(halves.back()));
    whole.addRect(to_qt(house));
    courses.addPath(runs_across ? rows_in(house, span / 6) : columns_in(house, span / 6));
    stacks.addPath(
        oblong(runs_across ? point_in(house, 0.78, 0.5) : point_in(house, 0.5, 0.78), span * 0.2, span * 0.2));
  }
  sketch.shadow(whole, 0.18);
  for (const Tone& slope : slopes) sketch.draw(slope.shapes, slope.colour);
  sketch.band(courses, palette::faded(palette::kLine, 0.22), kLineWidth * 0.6);
  sketch.draw(stacks, palette::kHalo);
}

/// Lays the ground and the two streets, and gives the four quarters between them. A street runs along each middle line,
/// to meet any road that passes under the piece.
std::vector<Box> streets(Sketch& sketch, const QColor& ground) {
  const Box box = sketch.box();
  const Inches half = std::min(kStreetWidth / 2, sketch.breadth() * 0.3);
  std::vector<Box> quarters{{box.left, box.top, -half, -half},
                            {half, box.top, box.right, -half},
                            {box.left, half, -half, box.bottom},
                            {half, half, box.right, box.bottom}};
  // The streets belong to the piece, and the road shows through them.
  sketch.area(box_path(box, 0.5), palette::faded(palette::kRoad, 0.75));
  for (const Box& quarter : quarters) {
    for (const double spread : {0.12, 0.0, -0.12})
      sketch.fill(box_path(quarter.grown(spread).within(box), 0.45), palette::faded(ground, 0.5));
  }
  return quarters;
}

Box house_on(Sketch& sketch, const Box& lot, double fullness) {
  const bool runs_across = lot.width() * sketch.vary(0.55, 1.7) > lot.height();
  const Inches along = (runs_across ? lot.width() : lot.height()) * fullness * sketch.vary(0.86, 1);
  const Inches span = std::min((runs_across ? lot.height() : lot.width()) * fullness, along) * sketch.vary(0.68, 0.84);
  const Point half = (runs_across ? Point{along, span} : Point{span, along}) * 0.5;
  const Point stray{((lot.width() / 2) - half.x) * sketch.vary(-0.7, 0.7),
                    ((lot.height() / 2) - half.y) * sketch.vary(-0.7, 0.7)};
  return box_round(lot.centre() + stray, half);
}

struct Fabric {
  Inches lot = 0;
  double fullness = 0;
  /// About one lot in this many is a garden or a tree.
  int open_one_in = 0;
  std::array<QColor, 2> roofs;
};

void build_up(Sketch& sketch, const std::vector<Box>& quarters, const Fabric& fabric) {
  std::array<std::vector<Box>, 2> houses;
  Places trees;
  Inches radius = 1;
  int until_open = sketch.pick(1, fabric.open_one_in);
  bool is_tree = false;
  for (const Box& quarter : quarters) {
    const Box block = inset(quarter, 0.08);
    // Even the smallest quarter has room for two things.
    const int columns = std::max(2, steps_in(block.width(), fabric.lot, 4));
    for (const Box& lot : cells_of(block, columns, steps_in(block.height(), fabric.lot, 4))) {
      radius = std::min(lot.width(), lot.height()) * 0.44;
      if (--until_open > 0) {
        houses.at(sketch.pick(0, 2) == 0 ? 1 : 0).push_back(house_on(sketch, lot, fabric.fullness));
        continue;
      }
      until_open = fabric.open_one_in + sketch.pick(-1, 1);
      is_tree = !is_tree;
      if (is_tree) {
        trees.push_back(lot.centre());
      } else {
        vegetable_bed(sketch, inset(lot, 0.14), 0.32, kCrops[0]);
      }
    }
  }
  little_roofs(sketch, houses[0], fabric.roofs[0]);
  little_roofs(sketch, houses[1], fabric.roofs[1]);
  broadleaves(sketch, trees, radius, palette::kLeaf);
}

void little_church(Sketch& sketch, const Box& quarter) {
  const Box close = inset(quarter, 0.14);
  const Inches span = std::min(close.height() * 0.46, close.width() * 0.32);
  const Inches y = close.centre().y;
  const Inches crossing = close.left + (close.width() * 0.68);
  const Box tower{close.left, y - (span * 0.58), close.left + (span * 1.16), y + (span * 0.58)};
  roof(sketch, {crossing - (span * 0.42), y - span, crossing + (span * 0.42), y + span}, kSlate, Ends::Gabled);
  roof(sketch, {tower.right, y - (span / 2), close.right, y + (span / 2)}, kSlate, Ends::Gabled);
  tall_shadow(sketch, tower, 0.4);
  sketch.draw(box_path(tower), {0xF2, 0xEC, 0xDC});
  roof(sketch, inset(tower, span * 0.1), kSlate.darker(115), Ends::Hipped, Roofing::Boards);
  sketch.pole(upright_cross(tower.centre(), sketch.up() * (span * 0.36)), {0xF6, 0xDC, 0x82}, span * 0.1);
}

void village(Sketch& sketch) {
  build_up(sketch, streets(sketch, {0x9C, 0xB0, 0x64}), {1.5, 0.95, 3, {palette::kStraw, kTile}});
}

void town(Sketch& sketch) {
  std::vector<Box> quarters = streets(sketch, kPaving);
  const auto close = quarters.begin() + sketch.pick(0, 3);
  sketch.fill(box_path(inset(*close, 0.08), 0.1), {0x9C, 0xB0, 0x64});
  little_church(sketch, *close);
  quarters.erase(close);
  build_up(sketch, quarters, {1.35, 0.98, 7, {kTile, kSlate.lighter(112)}});
}

/// A roof with a chimney on its ridge, near one end.
void dwelling(Sketch& sketch, const Box& house, const QColor& colour, Roofing roofing) {
  const Point along = house.width() >= house.height() ? Point{house.width(), 0} : Point{0, house.height()};
  roof(sketch, house, sketch.varied(colour, 6), roofing == Roofing::Thatch ? Ends::Hipped : Ends::Gabled, roofing);
  chimney(sketch, house.centre() + along * (roofing == Roofing::Thatch ? 0.17 : -0.34),
          std::min(1.0, 0.4 * std::min(house.width(), house.height())));
}

void farm(Sketch& sketch) {
  const Inches unit = std::min(sketch.box().width() / 10, sketch.box().height() / 8);
  const bool is_slate = sketch.pick(0, 2) == 0;
  const QColor house = is_slate ? kSlate : kTile;
  yard(sketch, palette::kEarth.lighter(108));
  sketch.fill(box_path(sketch.part(0.03, 0.03, 0.35, 0.34), 0.2), palette::kGrass);
  blotches(sketch, sketch.scatter(1.6 * unit, 1.5 * unit), 2.4 * unit, palette::faded(palette::kSoil, 0.13));
  sketch.fill(blot(sketch, sketch.at(0.78, 0.25), 3.4 * unit, 3 * unit), palette::faded(palette::kStraw, 0.55));
  QPainterPath ruts;
  for (const double x : {0.47, 0.53}) {
    ruts.moveTo(to_qt(sketch.at(x, 0.03)));
    ruts.cubicTo(to_qt(sketch.at(x, 0.4)), to_qt(sketch.at(x + 0.18, 0.36)), to_qt(sketch.at(x + 0.18, 0.66)));
  }
  sketch.stroke(ruts, palette::kRut, 0.12 * unit);
  shingle(sketch, sketch.scatter(0.8 * unit, 0.6 * unit), 0.05 * unit, palette::kStone.lighter(115));
  vegetable_bed(sketch, sketch.part(0.07, 0.09, 0.32, 0.29), 0.42 * unit, kCrops[0]);
  Boundary{stone_wall, std::min(0.42, 0.6 * unit)}(sketch);
  well(sketch, sketch.at(0.46, 0.5), 0.4 * unit);
  haystack(sketch, sketch.at(0.82, 0.22), 0.98 * unit);
  haystack(sketch, sketch.at(0.66, 0.16), 0.52 * unit);
  beast(sketch, sketch.at(sketch.vary(0.8, 0.86), 0.48), 1.05 * unit, palette::kHalo, palette::kDarkWood);
  log_pile(sketch, sketch.part(0.33, 0.81, 0.42, 0.92));
  barrel(sketch, sketch.at(0.36, 0.74), 0.24 * unit);
  roof(sketch, sketch.part(0.2, 0.55, 0.38, 0.68), house, Ends::Gabled);
  dwelling(sketch, sketch.part(0, 0.35, 0.3, 1), house, Roofing::Tiles);
  const QColor barn = is_slate ? palette::kStraw.darker(112) : QColor(0x94, 0x78, 0x58);
  const Roofing roofing = is_slate ? Roofing::Thatch : Roofing::Boards;
  roof(sketch, sketch.part(0.61, 0.57, 0.76, 0.82), barn, Ends::Gabled, roofing);
  roof(sketch, sketch.part(0.45, 0.65, 1, 1), barn, Ends::Gabled, roofing);
}

void hamlet(Sketch& sketch) {
  struct Croft {
    Box house;
    Box garden;
    Point door;
  };
  const Inches unit = std::min(sketch.box().width() / 11, sketch.box().height() / 8.5);
  const std::array crofts{
      Croft{sketch.part(0.06, 0.04, 0.39, 0.28), sketch.part(0.04, 0.32, 0.21, 0.5), sketch.at(0.3, 0.26)},
      Croft{sketch.part(0.77, 0.05, 0.96, 0.46), sketch.part(0.57, 0.05, 0.74, 0.23), sketch.at(0.79, 0.36)},
      Croft{sketch.part(0.59, 0.73, 0.92, 0.96), sketch.part(0.79, 0.52, 0.96, 0.69), sketch.at(0.68, 0.75)},
      Croft{sketch.part(0.04, 0.57, 0.22, 0.95), sketch.part(0.25, 0.77, 0.43, 0.95), sketch.at(0.2, 0.66)}};
  const Box green = sketch.part(0.33, 0.34, 0.67, 0.67);
  sketch.area(box_path(sketch.box(), 0.5), {0x9C, 0xB0, 0x64});
  tufts(sketch, sketch.scatter(0.9 * unit, 0.3), 0.26 * unit, {0x70, 0x8C, 0x44});
  QPainterPath paths;
  for (const Croft& croft : crofts) add_line(paths, croft.door, green.centre());
  const QPainterPath lane = line_path(Polyline{sketch.at(0.48, 0), green.centre(), sketch.at(0.51, 1)});
  const QPainterPath turf = blot(sketch, green.centre(), green.width(), green.height());
  for (const Inches verge : {0.14, 0.0}) {
    const QColor colour = verge > 0 ? palette::mixed(palette::kRut, palette::kGrass, 0.4) : palette::kRoad;
    sketch.stroke(paths, colour, (0.34 + verge) * unit);
    sketch.band(lane, colour, (0.75 + verge) * unit);
    sketch.stroke(turf, colour, (1.2 + verge) * unit);
  }
  sketch.draw(turf, {0x94, 0xB8, 0x5C}, palette::kGrass.darker(112));
  fruit(sketch, {sketch.at(0.42, 0.54), sketch.at(0.57, 0.45)}, 0.4 * unit, palette::kHalo);
  const auto first = static_cast<std::size_t>(sketch.pick(0, 3));
  for (std::size_t each = 0; each < crofts.size(); ++each)
    vegetable_bed(sketch, inset(crofts.at(each).garden, 0.16 * unit), 0.36 * unit,
                  kCrops.at((first + each) % kCrops.size()));
  well(sketch, green.centre(), 0.48 * unit);
  for (std::size_t each = 0; each < crofts.size(); ++each) {
    const Croft& croft = crofts.at(each);
    rail_fence(sketch, circuit(croft.garden.corners()), 0.19 * unit);
    const Box house = inset(croft.house, sketch.vary(0, 0.1) * unit);
    if (each % 2 == first % 2) {
      dwelling(sketch, house, palette::kStraw, Roofing::Thatch);
    } else {
      dwelling(sketch, house, each < 2 ? kTile : kSlate.lighter(112), Roofing::Tiles);
    }
  }
  broadleaves(sketch, {sketch.at(0.61, 0.6)}, 0.72 * unit, palette::kLeaf);
  broadleaves(sketch, {sketch.at(0.035, 0.53), sketch.at(0.955, 0.76), sketch.at(0.955, 0.9), sketch.at(0.035, 0.09)},
              0.36 * unit, palette::kLeaf);
}

}  // namespace

Illustrations settlements_illustrations() {
  return {{"village", village}, {"town", town}, {"farm", farm}, {"hamlet", hamlet}};
}

}  // namespace terrain::art
