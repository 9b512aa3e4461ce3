#include "app/render/art/layers.h"

/// Small plots, with room round them for a fence or a wall.
namespace terrain::art {
namespace {

/// Lays the ground and cuts it into a row of bays, so that a shallow garden gets more and smaller things.
std::vector<Box> laid_out(Sketch& sketch, const QColor& ground) {
  const Box within = inset(sketch.box(), std::min(0.6 * sketch.detail(), sketch.breadth() * 0.23));
  yard(sketch, ground);
  return cells_of(within, std::max(2, steps_in(within.width(), std::min(within.height() * 1.5, 1.9), 8)), 1);
}

Inches room_in(const Box& bay) { return std::min(bay.width(), bay.height()); }

Point upper(const Box& bay) { return bay.centre() - Point{0, (bay.height() - room_in(bay)) * 0.45}; }
Point lower(const Box& bay) { return bay.centre() + Point{0, (bay.height() - room_in(bay)) * 0.45}; }

void trough(Sketch& sketch, Point at, Inches size) {
  sketch.solid(oblong(at, size, size * 0.36), palette::kWood, 0.08);
  sketch.fill(oblong(at, size * 0.84, size * 0.18), palette::kWater);
}

/// Beasts of two colours, each with markings of the other, round a trough.
void herd(Sketch& sketch, const QColor& ground, const QColor& coat, const QColor& other_coat, Inches length) {
  const std::vector<Box> bays = laid_out(sketch, ground);
  const Inches size = std::min(length * sketch.detail(), bays.front().height() * 0.85);
  QPainterPath straw = heap();
  for (const Box& bay : bays) straw.addPath(blot(sketch, bay.centre(), bay.width(), bay.height() * 0.8));
  sketch.fill(straw, palette::faded(palette::kStraw, 0.5));
  trough(sketch, lower(bays.front()), room_in(bays.front()) * 0.75);
  const Box run{bays.front().right, bays.front().top, bays.back().right, bays.back().bottom};
  for (const Point at : grid_in(run, size * 1.5, size * 1.5, 3)) {
    const bool is_other = sketch.pick(0, 1) == 1;
    beast(sketch, at + heading(sketch.vary(0, 360)) * (size * 0.12), size, is_other ? other_coat : coat,
          is_other ? coat : other_coat);
  }
}

void kitchen_garden(Sketch& sketch) {
  auto crop = static_cast<std::size_t>(sketch.pick(0, 2));
  for (const Box& bay : laid_out(sketch, palette::kGrass))
    vegetable_bed(sketch, inset(bay, 0.08), std::min(0.5 * sketch.detail(), bay.height() / 2), kCrops.at(crop++ % 3));
}

void flower_garden(Sketch& sketch) {
  constexpr std::array kBlooms{QColor(0xE8, 0x6E, 0x84), QColor(0xF8, 0xE0, 0x6C), QColor(0xFA, 0xF4, 0xF0)};
  auto bloom = static_cast<std::size_t>(sketch.pick(0, 2));
  for (const Box& bay : laid_out(sketch, kPaving)) {
    for (const Box& bed : cells_of(bay, 1, bay.height() > 1.8 ? 2 : 1)) {
      sketch.draw(box_path(inset(bed, 0.12), 0.2), {0x84, 0xB0, 0x58}, palette::kDarkLeaf);
      broadleaves(sketch, {bed.centre()}, room_in(bed) * 0.34, palette::kDarkLeaf.lighter(125));
      fruit(sketch, {bed.centre()}, room_in(bed) * 0.42, kBlooms.at(bloom++ % kBlooms.size()));
    }
  }
}

void taro_plot(Sketch& sketch) {
  const std::vector<Box> bays = laid_out(sketch, {0x9C, 0x78, 0x50});
  const Box bed{bays.front().left, bays.front().top, bays.back().right, bays.back().bottom};
  const Inches spacing = std::min(0.95 * sketch.detail(), bed.height());
  sketch.band(rows_in(bed, spacing), palette::kSoil.darker(135), spacing * 0.5);
  fronded(sketch, grid_in(bed, spacing, spacing, 8), spacing * 0.48,
          {{0x74, 0xB4, 0x5C}, 4, 0.4, false, palette::kDarkLeaf});
}

void melon_plot(Sketch& sketch) {
  const std::vector<Box> bays = laid_out(sketch, palette::kEarth);
  for (std::size_t bay = 1; bay < bays.size(); ++bay) {
    const Box bed = inset(bays[bay], 0.08);
    sketch.draw(box_path(bed, 0.12), {0x54, 0x84, 0x40}, palette::kDarkWood);
    seedlings(sketch, inset(bed, 0.06), std::min(0.6 * sketch.detail(), bed.height()), {0xD4, 0xD0, 0x58});
  }
  fronded(sketch, {bays.front().centre()}, room_in(bays.front()) * 0.55, kBananaPlant);
}

void courtyard(Sketch& sketch) {
  const std::vector<Box> bays = laid_out(sketch, {0xEE, 0xDC, 0xBC});
  const Inches room = room_in(bays.front());
  QPainterPath joints = rows_in(sketch.box(), 0.5);
  joints.addPath(columns_in(sketch.box(), 0.5));
  sketch.band(joints, {0xD0, 0xB4, 0x8C}, kLineWidth * 0.7);
  sketch.solid(star({}, room * 0.54, 8, 0.8, 0), palette::kHalo, 0.08);
  sketch.draw(circle_path({}, room * 0.34), {0x58, 0xAC, 0xBC}, palette::kWaterEdge);
  sketch.fill(circle_path({}, room * 0.08), palette::kFoam);
  fronded(sketch, {upper(bays.front()), lower(bays.back())}, room * 0.5, kDatePalm);
}

void wood_yard(Sketch& sketch) {
  const std::vector<Box> bays = laid_out(sketch, {0xE6, 0xE0, 0xD2});
  for (std::size_t bay = 1; bay < bays.size(); ++bay) {
    for (const Box& pile : cells_of(bays[bay], 1, bays[bay].height() > 1.8 ? 2 : 1)) {
      log_pile(sketch, inset(pile, room_in(pile) * 0.13));
      sketch.fill(blot(sketch, pile.centre(), pile.width() * 0.5, pile.height() * 0.3), palette::kSnow);
    }
  }
  const Point block = bays.front().centre();
  const Inches radius = room_in(bays.front()) * 0.22;
  sketch.fill(blot(sketch, block, radius * 4, radius * 4), {0xE4, 0xCC, 0x98});
  sketch.solid(circle_path(block, radius), palette::kWood.lighter(130), 0.1);
  sketch.pole(line_path(block, block + Point{radius * 1.2, radius * -1.2}), palette::kWood, radius * 0.18);
  sketch.draw_fine(oblong(block, radius * 0.9, radius * 0.4, 45), kSlate);
}

void garth(Sketch& sketch) {
  const std::vector<Box> bays = laid_out(sketch, palette::kSnow);
  const Inches room = room_in(bays.front());
  sketch.dots(line_path(Polyline{sketch.at(0.5, 0.1), sketch.at(0.48, 0.5), lower(bays.front())}),
              palette::kSnowShade.darker(112), 0.12, 0.26);
  well(sketch, lower(bays.front()), room * 0.3);
  conifers(sketch, {sketch.at(0.56, 0.6)}, room * 0.36, kSnowyFir);
  bare_trees(sketch, {upper(bays.back())}, room * 0.55, kBark);
}

void cobbled_yard(Sketch& sketch) {
  const std::vector<Box> bays = laid_out(sketch, kPaving);
  const Inches room = room_in(bays.front());
  sketch.dashes(rows_in(inset(sketch.box(), 0.3), 0.36), {kPaving.darker(110), 0.24, 0.16, 0.34});
  well(sketch, {}, room * 0.3);
  haystack(sketch, lower(bays.front()), room * 0.4);
  crate(sketch, upper(bays.back()), room * 0.4, 10);
  barrel(sketch, lower(bays.back()) + Point{room * 0.15, room * 0.2}, room * 0.18);
}

}  // namespace

Illustrations gardens_illustrations() {
  return {
      {"walled-yard", cobbled_yard, kStoneWall},
      {"animal-pen", layer(herd, {0xB0, 0x92, 0x64}, {0xF0, 0xBC, 0xAC}, {0xD8, 0x98, 0x88}, 1.05), kRailFence},
      {"europe-fenced-garden", kitchen_garden, kRailFence},
      {"europe-walled-garden", flower_garden, kStoneWall},
      {"jungle-fenced-garden", taro_plot, kBambooFence},
      {"jungle-walled-garden", melon_plot, kLogWall},
      {"desert-fenced-garden", layer(herd, {0xD2, 0xB4, 0x80}, palette::kHalo, {0x5A, 0x42, 0x30}, 0.85), kThornFence},
      {"desert-walled-garden", courtyard, kMudWall},
      {"winter-fenced-garden", wood_yard, kSnowFence},
      {"winter-walled-garden", garth, kSnowyWall}};
}

}  // namespace terrain::art
