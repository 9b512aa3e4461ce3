#include <algorithm>
#include <array>

#include "app/render/art/illustrations.h"
#include "app/render/art/motifs.h"
#include "app/render/art/shapes.h"
#include "app/render/art/trees.h"

/// Still water on land, and land at sea.
namespace terrain::art {
namespace {

/// The outline scaled about the middle, with bays and headlands up to `ragged` of the way in.
Polygon coast(Sketch& sketch, double scale, double ragged) {
  Polygon shore;
  for (const Point corner : sketch.outline()) shore.push_back(corner * (scale * sketch.vary(1 - ragged, 1)));
  return shore;
}

QPainterPath shrunk(const Polygon& shore, double scale) {
  return QTransform::fromScale(scale, scale).map(smooth_path(shore));
}

void surf(Sketch& sketch, const QPainterPath& line) {
  stroke_dashed(sketch.painter(), line, {palette::kFoam, 0.09 * sketch.detail(), 0.8, 0.3});
}

void reed_beds(Sketch& sketch, double scale) {
  std::vector<Point> reeds;
  for (std::size_t corner = 0; corner < sketch.outline().size(); ++corner) {
    if (corner % 9 < 3) reeds.push_back(sketch.outline()[corner] * (scale * sketch.vary(0.92, 1)));
  }
  tufts(sketch, reeds, 0.6 * sketch.detail(), {0x4E, 0x72, 0x30});
}

void lake(Sketch& sketch) {
  const double size = sketch.detail();
  const Polygon shore = coast(sketch, 0.96, 0.06);
  sketch.draw(sketch.patch(), palette::kSand, palette::kSand.darker(135));
  sketch.draw(smooth_path(shore), palette::kWater.lighter(114), palette::kWaterEdge);
  sketch.fill(shrunk(shore, 0.88), palette::kWater);
  sketch.fill(shrunk(shore, 0.68), palette::mixed(palette::kWater, palette::kDeepWater, 0.3));
  sketch.fill(shrunk(shore, 0.42), palette::mixed(palette::kWater, palette::kDeepWater, 0.55));
  for (const Point at : sketch.scatter(2.1 * size, 1.3 * size))
    ripple(sketch, at, 0.9 * size, palette::faded(palette::kFoam, 0.8));
  reed_beds(sketch, 0.9);
}

void pond(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.draw(sketch.patch(), {0xA4, 0xB4, 0x6C}, {0x68, 0x7C, 0x40});
  sketch.draw(sketch.patch(0.9), {0x98, 0xC2, 0xB4}, palette::kWaterEdge);
  sketch.fill(sketch.patch(0.66), {0x7C, 0xB0, 0xAC});
  const std::vector<Point> lilies = sketch.scatter(1.5 * size, 1.0 * size);
  QPainterPath pads;
  for (const Point at : lilies) {
    const Inches radius = sketch.vary(0.24, 0.36) * size;
    pads.moveTo(to_qt(at));
    pads.arcTo(to_qt(Box{}.grown(radius).moved(at)), sketch.vary(0, 360), 320);
    pads.closeSubpath();
  }
  sketch.draw_fine(pads, {0x7C, 0xB0, 0x50});
  for (std::size_t lily = 0; lily < lilies.size(); lily += 3) {
    sketch.draw_fine(star(lilies[lily], 0.17 * size, 6, 0.55, 0), {0xFA, 0xD8, 0xE0});
  }
  reed_beds(sketch, 0.86);
}

void island(Sketch& sketch) {
  const double size = std::min(1.0, sketch.breadth() / 7);
  const Polygon shore = coast(sketch, 0.94, 0.16);
  sketch.area({0xB0, 0xDC, 0xD8});
  surf(sketch, shrunk(shore, 1.05));
  sketch.draw(smooth_path(shore), palette::kSand);
  sketch.draw(shrunk(shore, 0.83), {0xA4, 0xBE, 0x68}, {0x6C, 0x88, 0x44});
  // High ground towards one headland, and woods over the rest.
  const Point peak = shore[static_cast<std::size_t>(sketch.pick(0, static_cast<int>(shore.size()) - 1))] * 0.3;
  for (const double tier : {0.46, 0.28}) {
    const QPainterPath contour = shrunk(shore, tier).translated(to_qt(peak));
    sketch.shadow(contour, 0.14 * size);
    sketch.draw(contour, palette::mixed({0xF0, 0xE0, 0xA8}, {0xA4, 0xB4, 0x68}, tier * 1.5), {0x6C, 0x78, 0x40});
  }
  boulders(sketch, {peak, peak + Point{0.45, 0.25} * size}, 0.4 * size, palette::kStone);
  std::array<std::vector<Point>, 2> trees;
  for (std::size_t corner = 0; corner < shore.size(); ++corner) {
    const Point at = shore[corner] * sketch.vary(0.42, 0.7);
    if (dot(at, peak) < 0) trees.at(corner % 3 == 0 ? 1 : 0).push_back(at);
  }
  broadleaves(sketch, trees[0], 0.6 * size, {0x48, 0x80, 0x40});
  fronded(sketch, trees[1], 0.85 * size, kCoconutPalm);
}

void shoal(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.area({0xA4, 0xD6, 0xD2});
  sketch.fill(smooth_path(coast(sketch, 0.85, 0.2)), {0xBE, 0xE4, 0xD6});
  sketch.fill(smooth_path(coast(sketch, 0.55, 0.3)), {0xD6, 0xEA, 0xD2});
  const std::vector<Point> rocks = sketch.scatter(1.7 * size, 0.9 * size);
  QPainterPath foam = heap();
  for (const Point at : rocks) foam.addPath(lobed(at, 0.5 * size, 7, sketch.vary(0, 360)));
  shingle(sketch, sketch.scatter(0.9 * size, 0.5 * size), 0.08 * size, {0x94, 0xB8, 0xAC});
  sketch.fill(foam, palette::kFoam);
  boulders(sketch, rocks, 0.28 * size, {0x84, 0x88, 0x84});
  surf(sketch, sketch.patch(0.9));
}

void sandbar(Sketch& sketch) {
  const double size = sketch.detail();
  const Polygon shore = coast(sketch, 0.9, 0.14);
  sketch.area({0xB8, 0xDE, 0xD6});
  surf(sketch, shrunk(shore, 1.06));
  sketch.draw(smooth_path(shore), {0xDE, 0xCC, 0x98}, {0xA0, 0x8C, 0x5C});
  sketch.fill(shrunk(shore, 0.8), {0xF4, 0xE4, 0xB0});
  for (const Point at : sketch.scatter(1.1 * size, sketch.breadth() * 0.3)) {
    ripple(sketch, at, 0.7 * size, {0xC8, 0xAC, 0x70});
  }
}

void sea_stack(Sketch& sketch) {
  sketch.fill(sketch.patch(1.1), palette::faded(palette::kFoam, 0.7));
  sketch.solid(sketch.patch(0.85), sketch.varied(palette::kStone.darker(125)), 0.2);
  sketch.draw_fine(sketch.patch(0.5).translated(to_qt(sketch.sun() * (0.08 * sketch.breadth()))),
                   palette::kStone.lighter(110));
}

}  // namespace

Illustrations shores_illustrations() {
  return {{"lake", lake},   {"pond", pond},       {"island", island},
          {"shoal", shoal}, {"sandbar", sandbar}, {"sea-stack", sea_stack}};
}

}  // namespace terrain::art
