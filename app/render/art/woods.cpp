#include "app/render/art/layers.h"

/// Woods, and the wild ground that goes with them.
namespace terrain::art {
namespace {

/// A dark floor, low ferns, overlapping crowns in several greens, and a palm or two.
void jungle(Sketch& sketch, const QColor& leaf) {
  const double size = plant_size(sketch);
  sketch.area({0x1E, 0x40, 0x28});
  ferns(sketch, sketch.cover(1.0 * size, 0.3 * size), 0.58 * size, leaf.lighter(112));
  broadleaves(sketch, sketch.cover(1.9 * size, 1.15 * size), 1.25 * size, leaf);
  broadleaves(sketch, sketch.scatter(3.4 * size, 1.9 * size), 1.4 * size,
              palette::mixed(leaf, {0x94, 0xAC, 0x34}, 0.25));
  fronded(sketch, sketch.scatter(4.6 * size, 1.4 * size), 1.35 * size, kCoconutPalm);
}

void mangroves(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x5C, 0x74, 0x48});
  sketch.fill(sketch.patch(0.96), {0x64, 0x8C, 0x6C});
  sketch.fill(sketch.patch(0.7), {0x50, 0x8C, 0x80});
  const Places places = sketch.cover(1.6 * size, 1.1 * size);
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

void swamp(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0x78, 0x88, 0x4C});
  const QColor water{0x74, 0x9C, 0x8C};
  const QPainterPath pools = blots(sketch, sketch.scatter(1.7 * size, 1.1 * size), 2.0 * size, 1.4 * size);
  sketch.stroke(pools, water.darker(170), kLineWidth * 2);
  sketch.fill(pools, water);
  sketch.draw_fine(discs(sketch.scatter(1.3 * size, 1.0 * size), 0.13 * size), {0xA8, 0xCC, 0x6C});
  bulrushes(sketch, sketch.scatter(1.05 * size, 0.45 * size), size);
}

void clearing(Sketch& sketch) {
  const double size = plant_size(sketch);
  shaded_ground(sketch, 0.9 * size, {0x6C, 0x8C, 0x48}, palette::kGround);
  for (const QColor& tone : {QColor(0xCC, 0xC4, 0x84), QColor(0x84, 0xA4, 0x54), QColor(0xCC, 0xC4, 0x84)})
    blotches(sketch, sketch.scatter(2.2 * size, 1.4 * size), 2.2 * size, palette::faded(tone, 0.22));
  Places fringe = sketch.ring(0.35 * size);
  for (const Point at : sketch.ring(0.7 * size)) fringe.push_back(turned(at, sketch.vary(2, 9)));
  std::erase_if(fringe, [&sketch](Point /*at*/) { return sketch.pick(0, 3) == 0; });
  ferns(sketch, fringe, 0.45 * size, {0x68, 0x9C, 0x40});
  tufts(sketch, sketch.scatter(0.9 * size, 0.9 * size), 0.26 * size, {0x7C, 0x94, 0x48});
  fruit(sketch, sketch.scatter(2.2 * size, 1.0 * size), 0.5 * size, palette::kPaper);
  const Places stumps = sketch.scatter(3.2 * size, 1.0 * size);
  sketch.solid(discs(stumps, 0.22 * size), palette::kWood, 0.08);
  sketch.fill(discs(stumps, 0.13 * size), palette::kSand);
}

void palm_oasis(Sketch& sketch) {
  const double size = plant_size(sketch);
  sketch.area({0xB8, 0xB8, 0x74});
  sketch.fill(sketch.patch(0.78), {0x9C, 0xB4, 0x64});
  for (int depth = 0; depth < 5; ++depth)
    sketch.fill(sketch.patch(0.46 - (0.06 * depth)),
                palette::mixed(palette::kShallowWater, palette::kWater.darker(125), depth / 4.0));
  Places palms = sketch.cover(1.6 * size, 1.1 * size);
  const QPainterPath pool = sketch.patch(0.52);
  std::erase_if(palms, [&pool](Point at) { return pool.contains(to_qt(at)); });
  fronded(sketch, palms, 1.05 * size, kDatePalm);
}

void broadleaf_wood(Sketch& sketch) {
  constexpr std::array kGreens{QColor(0x3C, 0x74, 0x3C), QColor(0x58, 0x90, 0x3C), QColor(0x80, 0xAC, 0x44)};
  const double size = plant_size(sketch);
  sketch.area({0x50, 0x60, 0x34});
  shingle(sketch, sketch.cover(0.6 * size, 0.2 * size), 0.07 * size, {0xB8, 0x84, 0x3C});
  ferns(sketch, sketch.cover(1.2 * size, 0.4 * size), 0.45 * size, {0x70, 0x98, 0x40});
  const Places places = sketch.cover(1.75 * size, 1.1 * size);
  // The first place, at the edge, and the last, further in, are kept for the trees that are turning.
  std::array<Places, kGreens.size()> kinds;
  for (std::size_t tree = 1; tree + 1 < places.size(); ++tree) kinds.at(tree % kinds.size()).push_back(places[tree]);
  for (std::size_t kind = 0; kind < kinds.size(); ++kind)
    broadleaves(sketch, kinds.at(kind), (1.35 - (0.1 * static_cast<double>(kind))) * size, kGreens.at(kind));
  broadleaves(sketch, {places.back()}, 1.1 * size, {0xD4, 0xA4, 0x38});
  broadleaves(sketch, {places.front()}, 1.15 * size, {0xD0, 0x74, 0x30});
}

void copse(Sketch& sketch) {
  const double size = plant_size(sketch);
  shaded_ground(sketch, 1.1 * size, {0x88, 0xA4, 0x54}, {0x48, 0x68, 0x38});
  ferns(sketch, sketch.cover(0.8 * size, 0.4 * size), 0.36 * size, {0x88, 0xB0, 0x48});
  fruit(sketch, sketch.cover(1.3 * size, 0.45 * size), 0.4 * size, {0x98, 0x98, 0xE4});
  Places brambles = sketch.cover(1.1 * size, 0.7 * size);
  std::erase_if(brambles, [&sketch](Point /*at*/) { return sketch.pick(0, 1) == 0; });
  broadleaves(sketch, brambles, 0.48 * size, {0x48, 0x7C, 0x40});
  const Polyline ring = circuit(sketch.ring(0.48 * sketch.inradius()));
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
  return {
      {"mangroves", mangroves},
      {"swamp", swamp},
      {"clearing", clearing},
      {"broadleaf-wood", broadleaf_wood},
      {"copse", copse},
      {"desert-dense-wood", palm_oasis},
      {"trees", ground({0x54, 0x7C, 0x3C}), many(ferns, all_over(1.05, 0.4), 0.48, {0x70, 0xA0, 0x40}),
       many(broadleaves, all_over(2.2, 1.3), 1.25, {0x50, 0x8C, 0x3A})},
      {"palms", ground({0x7C, 0x94, 0x4C}), many(ferns, all_over(1.2, 0.4), 0.45, {0x74, 0xA4, 0x44}),
       many(fronded, all_over(1.9, 1.05), 1.25, kCoconutPalm)},
      {"pine-wood", ground({0x6C, 0x6C, 0x44}), many(conifers, all_over(1.3, 0.85), 0.85, kPine)},
      {"summer-wood", ground({0x84, 0xA8, 0x4C}), many(fruit, scattered(1.1, 0.5), 0.55, {0xFC, 0xF4, 0xD0}),
       many(broadleaves, scattered(1.6, 0.75), 0.85, {0x80, 0xB0, 0x44}),
       many(broadleaves, scattered(2.4, 1.1), 1.0, {0xAC, 0xC4, 0x4C})},
      {"wood", ground({0x44, 0x68, 0x38}), many(broadleaves, all_over(1.55, 0.95), 0.98, {0x58, 0x8C, 0x42}),
       many(conifers, scattered(3, 0.9), 0.8, kPine)},
      {"europe-dense-wood", ground({0x2C, 0x4C, 0x2C}), many(broadleaves, all_over(1.65, 0.9), 1.1, {0x40, 0x7C, 0x38}),
       many(broadleaves, scattered(3, 1.6), 1.3, {0x60, 0x98, 0x3C})},
      {"winter-dense-wood", ground({0xCC, 0xDA, 0xE4}),
       many(conifers, all_over(1.55, 0.85), 1.05, {kSnowyFir.colour, {0xDC, 0xE8, 0xEC}})},
      {"jungle-dense-wood", layer(jungle, {0x2A, 0x70, 0x40}),
       many(fruit, scattered(3.4, 1.2), 0.6, {0xF0, 0x74, 0x4C})},
      {"dense-jungle", layer(jungle, {0x30, 0x74, 0x3A})},
      {"light-jungle", ground({0x4C, 0x74, 0x38}), many(ferns, all_over(0.85, 0.35), 0.62, {0x60, 0x98, 0x38}),
       many(broadleaves, scattered(2.0, 0.9), 1.0, {0x48, 0x88, 0x38}),
       many(fronded, scattered(3.1, 1.2), 1.45, kCoconutPalm)},
      {"sparse-jungle", ground(palette::faded({0x74, 0x98, 0x48}, 0.7)),
       many(ferns, all_over(1.25, 0.45), 0.44, {0x78, 0xA8, 0x44}),
       many(broadleaves, scattered(2.9, 0.7), 0.55, palette::kLeaf),
       many(fronded, scattered(2.2, 1.0), 1.35, kCoconutPalm)},
      {"dense-undergrowth", ground({0x48, 0x68, 0x30}),
       many(broadleaves, all_over(1.05, 0.45), 0.55, {0x68, 0x90, 0x34}),
       many(ferns, scattered(1.15, 0.55), 0.6, {0x84, 0xB4, 0x44}),
       many(fruit, scattered(2.6, 0.8), 0.5, {0xF0, 0x84, 0x54})},
      {"rough-ground", ground({0xAC, 0xA4, 0x6C}), many(blotches, scattered(2, 1.1), 1.9, {0xB8, 0xA8, 0x7C}),
       many(tufts, scattered(1.0, 0.4), 0.4, {0x6C, 0x74, 0x34}),
       many(boulders, scattered(1.5, 0.5), 0.3, palette::kStone),
       many(broadleaves, scattered(1.9, 0.6), 0.42, {0x7C, 0x8C, 0x44})}};
}

}  // namespace terrain::art
