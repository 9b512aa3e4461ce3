#include <algorithm>
#include <array>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/roofs.h"
#include "app/render/art/shapes.h"
#include "app/render/art/trees.h"

/// A street runs along each middle line, to meet any road that passes under the piece.
namespace terrain::art {
namespace {

constexpr Inches kStreetWidth = 2;

/// Little roofs in numbers, gathered by the way that they slope.
void little_roofs(Sketch& sketch, const std::vector<Box>& houses, const QColor& colour) {
  std::array<QPainterPath, 4> slopes;
  QPainterPath whole;
  for (const Box& house : houses) {
    const bool runs_across = house.width() >= house.height();
    const std::vector<Box> halves = runs_across ? cells_of(house, 1, 2) : cells_of(house, 2, 1);
    slopes.at(runs_across ? 0 : 3).addRect(to_qt(halves.front()));
    slopes.at(runs_across ? 2 : 1).addRect(to_qt(halves.back()));
    whole.addRect(to_qt(house));
  }
  sketch.shadow(whole, 0.18);
  Degrees facing = 0;
  for (const QPainterPath& slope : slopes) {
    if (!slope.isEmpty()) sketch.draw(slope, sketch.lit(colour, heading(facing)));
    facing += 90;
  }
  QPainterPath courses;
  QPainterPath stacks;
  for (const Box& house : houses) {
    const Inches span = std::min(house.width(), house.height());
    const bool runs_across = house.width() >= house.height();
    courses.addPath(runs_across ? rows_in(house, span / 6) : columns_in(house, span / 6));
    const Point stack = house.centre() + (runs_across ? Point{house.width(), 0} : Point{0, house.height()}) * 0.28;
    stacks.addPath(polygon_path(plank(stack, span * 0.2, span * 0.2)));
  }
  sketch.band(courses, palette::faded(palette::kLine, 0.22), kLineWidth * 0.6);
  sketch.draw(stacks, palette::kHalo);
}

/// Lays the ground and the two streets, and gives the four quarters between them.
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
  return Box{-half.x, -half.y, half.x, half.y}.moved(lot.centre() + stray);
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
  std::vector<Point> trees;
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
        sketch.draw(box_path(inset(lot, 0.14), 0.06), palette::kSoil, palette::kDarkWood);
        seedlings(sketch, inset(lot, 0.2), 0.32, {0x8C, 0xBA, 0x52});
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
  const Point up = sketch.up() * (span * 0.36);
  const Point arm = Point{-up.y, up.x} * 0.62;
  QPainterPath cross = line_path(Polyline{tower.centre() + up, tower.centre() - up});
  add_line(cross, tower.centre() + up * 0.3 - arm, tower.centre() + up * 0.3 + arm);
  sketch.pole(cross, {0xF6, 0xDC, 0x82}, span * 0.1);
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

}  // namespace

Illustrations settlements_illustrations() { return {{"village", village}, {"town", town}}; }

}  // namespace terrain::art
