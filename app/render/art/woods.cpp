#include <algorithm>
#include <array>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/shapes.h"
#include "app/render/art/trees.h"

/// Woods, and the wild ground that goes with them.
namespace terrain::art {
namespace {

void puddles(Sketch& sketch, Inches across, const QColor& water) {
  QPainterPath pools = heap();
  for (const Point at : sketch.scatter(across * 0.85, across * 0.55))
    pools.addPath(blot(sketch, at, across, across * 0.7));
  sketch.stroke(pools, water.darker(170), kLineWidth * 2);
  sketch.fill(pools, water);
}

void stand_of_trees(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x54, 0x7C, 0x3C});
  ferns(sketch, sketch.cover(1.05 * size, 0.4 * size), 0.48 * size, {0x70, 0xA0, 0x40});
  broadleaves(sketch, sketch.cover(2.2 * size, 1.3 * size), 1.25 * size, {0x50, 0x8C, 0x3A});
}

void mangroves(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x5C, 0x74, 0x48});
  sketch.fill(sketch.patch(0.96), {0x64, 0x8C, 0x6C});
  sketch.fill(sketch.patch(0.7), {0x50, 0x8C, 0x80});
  const std::vector<Point> places = sketch.cover(1.6 * size, 1.1 * size);
  QPainterPath roots;
  for (const Point at : places) {
    for (int root = 0; root < 10; ++root) {
      const Degrees way = (root * 36) + sketch.vary(-10, 10);
      roots.moveTo(to_qt(at));
      roots.quadTo(to_qt(at + heading(way) * (0.9 * size)), to_qt(at + heading(way + 16) * (1.08 * size)));
    }
  }
  sketch.stroke(roots, {0x7C, 0x62, 0x40}, 0.07 * size);
  broadleaves(sketch, places, 0.85 * size, {0x34, 0x7C, 0x48});
}

void palm_grove(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x7C, 0x94, 0x4C});
  ferns(sketch, sketch.cover(1.2 * size, 0.4 * size), 0.45 * size, {0x74, 0xA4, 0x44});
  fronded(sketch, sketch.cover(1.9 * size, 1.05 * size), 1.25 * size, kCoconutPalm);
}

void pine_wood(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x6C, 0x6C, 0x44});
  conifers(sketch, sketch.cover(1.3 * size, 0.85 * size), 0.85 * size, {0x2E, 0x5C, 0x44}, {0x74, 0xA4, 0x70});
}

void summer_wood(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x84, 0xA8, 0x4C});
  fruit(sketch, sketch.scatter(1.1 * size, 0.5 * size), 0.55 * size, {0xFC, 0xF4, 0xD0});
  broadleaves(sketch, sketch.scatter(1.6 * size, 0.75 * size), 0.85 * size, {0x80, 0xB0, 0x44});
  broadleaves(sketch, sketch.scatter(2.4 * size, 1.1 * size), 1.0 * size, {0xAC, 0xC4, 0x4C});
}

void swamp(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x78, 0x88, 0x4C});
  puddles(sketch, 2.0 * size, {0x74, 0x9C, 0x8C});
  sketch.draw_fine(discs(sketch.scatter(1.3 * size, 1.0 * size), 0.13 * size), {0xA8, 0xCC, 0x6C});
  bulrushes(sketch, sketch.scatter(1.05 * size, 0.45 * size), size);
}

void clearing(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x6C, 0x8C, 0x48});
  shade_rings(sketch, 0.9 * size, {0x6C, 0x8C, 0x48}, palette::kGround);
  for (const QColor& tone : {QColor(0xCC, 0xC4, 0x84), QColor(0x84, 0xA4, 0x54), QColor(0xCC, 0xC4, 0x84)}) {
    for (const Point at : sketch.scatter(2.2 * size, 1.4 * size))
      sketch.fill(blot(sketch, at, sketch.vary(1.4, 2.8) * size, sketch.vary(1, 2) * size), palette::faded(tone, 0.22));
  }
  std::vector<Point> fringe = sketch.ring(0.35 * size);
  for (const Point at : sketch.ring(0.7 * size)) fringe.push_back(turned(at, sketch.vary(2, 9)));
  std::erase_if(fringe, [&sketch](Point /*at*/) { return sketch.pick(0, 3) == 0; });
  ferns(sketch, fringe, 0.45 * size, {0x68, 0x9C, 0x40});
  tufts(sketch, sketch.scatter(0.9 * size, 0.9 * size), 0.26 * size, {0x7C, 0x94, 0x48});
  fruit(sketch, sketch.scatter(2.2 * size, 1.0 * size), 0.5 * size, palette::kPaper);
  const std::vector<Point> stumps = sketch.scatter(3.2 * size, 1.0 * size);
  sketch.solid(discs(stumps, 0.22 * size), palette::kWood, 0.08);
  sketch.fill(discs(stumps, 0.13 * size), palette::kSand);
}

void mixed_wood(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x44, 0x68, 0x38});
  broadleaves(sketch, sketch.cover(1.55 * size, 0.95 * size), 0.98 * size, {0x58, 0x8C, 0x42});
  conifers(sketch, sketch.scatter(3 * size, 0.9 * size), 0.8 * size, {0x2E, 0x5C, 0x44}, {0x74, 0xA4, 0x70});
}

void dense_wood(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x2C, 0x4C, 0x2C});
  broadleaves(sketch, sketch.cover(1.65 * size, 0.9 * size), 1.1 * size, {0x40, 0x7C, 0x38});
  broadleaves(sketch, sketch.scatter(3 * size, 1.6 * size), 1.3 * size, {0x60, 0x98, 0x3C});
}

void thick_jungle(Sketch& sketch) {
  const double size = plant_size(sketch);
  jungle(sketch, {0x2A, 0x70, 0x40});
  fruit(sketch, sketch.scatter(3.4 * size, 1.2 * size), 0.6 * size, {0xF0, 0x74, 0x4C});
}

void palm_oasis(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0xB8, 0xB8, 0x74});
  sketch.fill(sketch.patch(0.78), {0x9C, 0xB4, 0x64});
  for (int depth = 0; depth < 5; ++depth)
    sketch.fill(sketch.patch(0.46 - (0.06 * depth)),
                palette::mixed(palette::kShallowWater, palette::kWater.darker(125), depth / 4.0));
  std::vector<Point> palms = sketch.cover(1.6 * size, 1.1 * size);
  const QPainterPath pool = sketch.patch(0.52);
  std::erase_if(palms, [&pool](Point at) { return pool.contains(to_qt(at)); });
  fronded(sketch, palms, 1.05 * size, kDatePalm);
}

void fir_wood(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0xCC, 0xDA, 0xE4});
  conifers(sketch, sketch.cover(1.55 * size, 0.85 * size), 1.05 * size, {0x2C, 0x56, 0x48}, {0xDC, 0xE8, 0xEC});
}

void rough_ground(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0xAC, 0xA4, 0x6C});
  QPainterPath bare = heap();
  for (const Point at : sketch.scatter(2 * size, 1.1 * size)) bare.addPath(blot(sketch, at, 1.9 * size, 1.2 * size));
  sketch.fill(bare, {0xB8, 0xA8, 0x7C});
  tufts(sketch, sketch.scatter(1.0 * size, 0.4), 0.4 * size, {0x6C, 0x74, 0x34});
  boulders(sketch, sketch.scatter(1.5 * size, 0.5 * size), 0.3 * size, palette::kStone);
  broadleaves(sketch, sketch.scatter(1.9 * size, 0.6 * size), 0.42 * size, {0x7C, 0x8C, 0x44});
}

void broadleaf_wood(Sketch& sketch) {
  constexpr std::array kGreens{QColor(0x3C, 0x74, 0x3C), QColor(0x58, 0x90, 0x3C), QColor(0x80, 0xAC, 0x44)};
  const double size = plant_size(sketch);
  sketch.area({0x50, 0x60, 0x34});
  shingle(sketch, sketch.cover(0.6 * size, 0.2 * size), 0.07 * size, {0xB8, 0x84, 0x3C});
  ferns(sketch, sketch.cover(1.2 * size, 0.4 * size), 0.45 * size, {0x70, 0x98, 0x40});
  const std::vector<Point> places = sketch.cover(1.75 * size, 1.1 * size);
  // The first place, at the edge, and the last, further in, are kept for the trees that are turning.
  std::array<std::vector<Point>, kGreens.size()> kinds;
  for (std::size_t tree = 1; tree + 1 < places.size(); ++tree) kinds.at(tree % kinds.size()).push_back(places[tree]);
  for (std::size_t kind = 0; kind < kinds.size(); ++kind)
    broadleaves(sketch, kinds.at(kind), (1.35 - (0.1 * static_cast<double>(kind))) * size, kGreens.at(kind));
  broadleaves(sketch, {places.back()}, 1.1 * size, {0xD4, 0xA4, 0x38});
  broadleaves(sketch, {places.front()}, 1.15 * size, {0xD0, 0x74, 0x30});
}

void copse(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x88, 0xA4, 0x54});
  shade_rings(sketch, 1.1 * size, {0x88, 0xA4, 0x54}, {0x48, 0x68, 0x38});
  ferns(sketch, sketch.cover(0.8 * size, 0.4 * size), 0.36 * size, {0x88, 0xB0, 0x48});
  fruit(sketch, sketch.cover(1.3 * size, 0.45 * size), 0.4 * size, {0x98, 0x98, 0xE4});
  std::vector<Point> brambles = sketch.cover(1.1 * size, 0.7 * size);
  std::erase_if(brambles, [&sketch](Point /*at*/) { return sketch.pick(0, 1) == 0; });
  broadleaves(sketch, brambles, 0.48 * size, {0x48, 0x7C, 0x40});
  Polygon ring = sketch.ring(0.48 * sketch.inradius());
  ring.push_back(ring.front());
  const Inches round = line_length(ring);
  const int trees = std::max(3, steps_in(round, 2.0 * size, 7));
  const double start = sketch.vary(0, 1);
  for (int tree = 0; tree < trees; ++tree) {
    const Inches radius = std::min(1.2 * size, 0.52 * sketch.inradius()) * sketch.vary(0.8, 1.1);
    broadleaves(sketch, {place_along(ring, round * (tree + start) / trees).at}, radius,
                tree % 2 == 0 ? QColor(0x60, 0x9C, 0x40) : QColor(0x84, 0xB0, 0x48));
  }
}

}  // namespace

Illustrations woods_illustrations() {
  return {{"trees", stand_of_trees},
          {"mangroves", mangroves},
          {"palms", palm_grove},
          {"pine-wood", pine_wood},
          {"summer-wood", summer_wood},
          {"swamp", swamp},
          {"clearing", clearing},
          {"europe-dense-wood", dense_wood},
          {"jungle-dense-wood", thick_jungle},
          {"desert-dense-wood", palm_oasis},
          {"winter-dense-wood", fir_wood},
          {"wood", mixed_wood},
          {"rough-ground", rough_ground},
          {"broadleaf-wood", broadleaf_wood},
          {"copse", copse}};
}

}  // namespace terrain::art
