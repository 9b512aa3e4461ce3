#include "app/render/art/layers.h"

/// Land and shallows at sea.
namespace terrain::art {
namespace {

/// The outline scaled about the middle, with bays and headlands up to `ragged` of the way in.
Polygon coast(Sketch& sketch, double scale, double ragged) {
  Polygon shore;
  for (const Point corner : sketch.outline()) shore.push_back(corner * (scale * sketch.vary(1 - ragged, 1)));
  return shore;
}

QPainterPath shrunk(const Polygon& shore, double scale) { return scaled(smooth_path(shore), scale); }

void surf(Sketch& sketch, const QPainterPath& line) {
  sketch.dashes(line, {palette::faded(palette::kFoam, 0.8), 0.05, 2.3, 0.6});
  sketch.dashes(scaled(line, 1.07), {palette::faded(palette::kFoam, 0.45), 0.04, 1.3, 1.1});
}

constexpr QColor kIslandGrass{0x8C, 0xAC, 0x54};

/// Pale water, with the thin edge that shows where the piece ends.
void shallows_round(Sketch& sketch) { shaded_ground(sketch, 0.9, {0x7C, 0xCC, 0xC4}, palette::kShallowWater); }

void island(Sketch& sketch) {
  const double size = std::min(1.0, sketch.breadth() / 7);
  const Polygon shore = coast(sketch, 0.94, 0.16);
  shallows_round(sketch);
  surf(sketch, shrunk(shore, 1.05));
  sketch.fill(smooth_path(shore), {0xC8, 0xB8, 0x8C});
  sketch.fill(shrunk(shore, 0.96), palette::kSand);
  for (int ring = 0; ring < 4; ++ring)
    sketch.fill(shrunk(shore, 0.84 - (0.025 * ring)), palette::mixed(palette::kSand, kIslandGrass, (ring + 1) / 4.0));
  // High ground towards one headland, and woods over the rest.
  const Point peak = sketch.one_of(shore) * 0.26;
  Polygon high = shore;
  for (Point& corner : high) corner = peak + corner * 0.46;
  cliffs(sketch, high, 0.6 * size, palette::kStone, kIslandGrass.lighter(112));
  boulders(sketch, {peak, peak + Point{0.45, 0.25} * size}, 0.4 * size, palette::kStone);
  std::array<Places, 2> trees;
  for (std::size_t corner = 0; corner < shore.size(); ++corner) {
    const Point at = shore[corner] * sketch.vary(0.42, 0.7);
    if (dot(at, peak) < 0) trees.at(corner % 3 == 0 ? 1 : 0).push_back(at);
  }
  broadleaves(sketch, trees[0], 0.85 * size, {0x40, 0x84, 0x3C});
  fronded(sketch, trees[1], 1.05 * size, kCoconutPalm);
}

void shoal(Sketch& sketch) {
  const double size = sketch.detail();
  shallows_round(sketch);
  sketch.fill(smooth_path(coast(sketch, 0.85, 0.2)), palette::faded(palette::kSand, 0.25));
  sketch.fill(smooth_path(coast(sketch, 0.55, 0.3)), palette::faded(palette::kSand, 0.3));
  // Weed and coral show through the water, and a few rocks break it.
  for (const QColor& bed : {QColor(0x4C, 0x94, 0x88), QColor(0x7C, 0x9C, 0x74)}) {
    for (const Point at : sketch.scatter(1.1 * size, 0.8 * size))
      sketch.fill(lobed(at, sketch.vary(0.2, 0.65) * size, 7, 360 * at.x), palette::faded(bed, 0.3));
  }
  for (const Point at : sketch.scatter(2.3 * size, 1.1 * size)) {
    const Inches radius = sketch.vary(0.18, 0.45) * size;
    sketch.fill(blot(sketch, at + Point{radius * 0.5, 0}, radius * 4.4, radius * 2.8),
                palette::faded(palette::kFoam, 0.45));
    rock(sketch, at, radius, palette::kStone.darker(112));
    rock(sketch, at + heading(sketch.vary(0, 360)) * (radius * 1.4), radius * 0.45, palette::kStone.darker(120));
  }
  surf(sketch, sketch.patch(0.86));
}

void sandbar(Sketch& sketch) {
  const Polygon shore = coast(sketch, 0.9, 0.14);
  shallows_round(sketch);
  surf(sketch, shrunk(shore, 1.06));
  sketch.fill(smooth_path(shore), {0xD0, 0xC4, 0x94});
  sketch.fill(shrunk(shore, 0.91), palette::kSand);
  sketch.fill(shrunk(shore, 0.8), {0xF4, 0xE4, 0xB0});
  wind_ripples(sketch, 1.25, {0xF8, 0xEC, 0xC4}, {0xDC, 0xC8, 0x94});
}

void sea_stack(Sketch& sketch) {
  sketch.fill(sketch.patch(1.05), palette::faded(palette::kFoam, 0.35));
  surf(sketch, sketch.patch(0.95));
  rock(sketch, sketch.at(0.74, 0.68), sketch.breadth() * 0.17, palette::kStone.darker(125));
  rock(sketch, sketch.at(0.42, 0.45), sketch.breadth() * 0.36, palette::kStone.darker(112));
}

}  // namespace

Illustrations shores_illustrations() {
  return {{"island", island}, {"shoal", shoal}, {"sandbar", sandbar}, {"sea-stack", sea_stack}};
}

}  // namespace terrain::art
