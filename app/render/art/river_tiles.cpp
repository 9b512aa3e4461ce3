#include "app/render/art/layers.h"

/// Square tiles of river.
namespace terrain::art {
namespace {

QPainterPath reach_of(const Sketch& sketch, Point from, Point first, Point second, Point to) {
  const auto place = [&sketch](Point share) { return to_qt(sketch.at(share.x, share.y)); };
  QPainterPath course(place(from));
  course.cubicTo(place(first), place(second), place(to));
  return course;
}

/// The course meets each side squarely and at its middle, so that tiles join.
void river_tile(Sketch& sketch, const QPainterPath& course) {
  const Inches width = sketch.breadth() * 0.36;
  sketch.fill(box_path(sketch.box()), palette::kGrass);
  tufts(sketch, sketch.scatter(1.1 * sketch.detail(), 0.35), 0.3 * sketch.detail(), palette::kGrass.darker(150));
  sketch.band(course, palette::kSand, width * 1.26);
  sketch.band(course, palette::kWaterEdge, width);
  sketch.band(course, palette::kWater.lighter(114), width - (2 * kLineWidth));
  sketch.band(course, palette::kWater, width * 0.7);
  sketch.band(course, palette::kWater.darker(106), width * 0.32);
  sketch.dashes(scaled(course, 0.94), {palette::faded(palette::kFoam, 0.75), 0.07, 0.6, 1.1});
  sketch.stroke(box_path(sketch.box()), palette::kGrass.darker(200), kLineWidth);
}

void river_bend(Sketch& sketch) {
  river_tile(sketch, reach_of(sketch, {0, 0.5}, {0.3, 0.5}, {0.5, 0.7}, {0.5, 1}));
  broadleaves(sketch, {sketch.at(0.76, 0.24)}, sketch.breadth() * 0.14, palette::kLeaf);
}

void river_fork(Sketch& sketch) {
  QPainterPath course = reach_of(sketch, {0.5, 1}, {0.5, 0.68}, {0.32, 0.5}, {0, 0.5});
  course.addPath(reach_of(sketch, {0.5, 1}, {0.5, 0.68}, {0.68, 0.5}, {1, 0.5}));
  river_tile(sketch, course);
  boulders(sketch, {sketch.at(0.5, 0.3)}, sketch.breadth() * 0.07, palette::kStone);
}

void river_ford(Sketch& sketch) {
  river_tile(sketch, line_path(sketch.at(0, 0.5), sketch.at(1, 0.5)));
  const QPainterPath track = line_path(sketch.at(0.5, 0.005), sketch.at(0.5, 0.995));
  const Inches width = sketch.box().width() * 0.3;
  sketch.band(track, palette::kRut, width);
  sketch.band(track, palette::kRoad, width - (2 * kLineWidth));
  const Box bed{-width * 0.56, sketch.breadth() * -0.18, width * 0.56, sketch.breadth() * 0.18};
  sketch.fill(box_path(bed), palette::mixed(palette::kShallowWater, palette::kRoad, 0.25));
  sketch.dashes(columns_in(sketch.part(0.39, 0.04, 0.61, 0.96), width * 0.37), {palette::kRut, 0.07, 0.4, 0.25});
  for (const Inches x : {bed.left, bed.right}) {
    for (int stone = -2; stone <= 2; ++stone) rock(sketch, {x, stone * bed.height() * 0.21}, bed.height() * 0.09);
  }
}

void river_island(Sketch& sketch) {
  QPainterPath course;
  for (const double y : {0.27, 0.73}) {
    course.addPath(reach_of(sketch, {0, 0.5}, {0.25, 0.5}, {0.25, y}, {0.5, y}));
    course.connectPath(reach_of(sketch, {0.5, y}, {0.75, y}, {0.75, 0.5}, {1, 0.5}));
  }
  river_tile(sketch, course);
  sketch.draw(oval({}, sketch.box().width() * 0.46, sketch.box().height() * 0.3, 0), palette::kSand,
              palette::kWaterEdge);
  sketch.fill(blot(sketch, {}, sketch.box().width() * 0.36, sketch.box().height() * 0.22), palette::kGrass);
  broadleaves(sketch, {sketch.at(0.44, 0.49), sketch.at(0.57, 0.52)}, sketch.breadth() * 0.08, palette::kLeaf);
}

}  // namespace

Illustrations river_tiles_illustrations() {
  return {{"river-bend", river_bend},
          {"river-fork", river_fork},
          {"river-ford", river_ford},
          {"river-island", river_island}};
}

}  // namespace terrain::art
