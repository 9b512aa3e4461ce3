#include "app/render/art/layers.h"

/// The low house, the tall house and the large building of each region. Each has its front on its top side.
namespace terrain::art {
namespace {

constexpr Inches kTallShadow = 0.9;
constexpr QColor kPalmThatch{0xB4, 0x9C, 0x58};
constexpr QColor kTarredWood{0x74, 0x52, 0x36};
constexpr QColor kTroddenSnow{0xE4, 0xE8, 0xEC};

/// The ends of beams that stand out from a building's left and right sides.
void beam_ends(Sketch& sketch, const Box& box, Inches spacing, const QColor& wood) {
  const Inches out = 0.14 * sketch.detail();
  sketch.pole(rows_in({box.left - out, box.top, box.right + out, box.bottom}, spacing), wood, 0.12 * sketch.detail());
}

/// Poles that cross over each end of a ridge which runs from side to side.
void gable_horns(Sketch& sketch, const Box& box) {
  const Inches reach = std::min(0.3, box.height() * 0.14);
  QPainterPath horns;
  for (const Inches x : {box.left, box.right}) {
    const Point end{x, box.centre().y};
    add_line(horns, end + Point{-reach, -reach}, end + Point{reach, reach});
    add_line(horns, end + Point{-reach, reach}, end + Point{reach, -reach});
  }
  sketch.pole(horns, palette::kBamboo, 0.08);
}

void cottage(Sketch& sketch) {
  const QColor thatch = sketch.varied(palette::kStraw, 6);
  yard(sketch, kPaving);
  const Places roses{sketch.at(0.14, 0.12), sketch.at(0.27, 0.12), sketch.at(sketch.vary(0.7, 0.88), 0.12)};
  broadleaves(sketch, roses, sketch.breadth() * 0.09, palette::kLeaf);
  fruit(sketch, roses, sketch.breadth() * 0.1, {0xE8, 0x6E, 0x84});
  roof(sketch, sketch.part(0.4, 0.03, 0.6, 0.4), thatch, Ends::Gabled, Roofing::Thatch);
  roof(sketch, sketch.part(0.02, 0.23, 0.98, 0.98), thatch, Ends::Hipped, Roofing::Thatch);
  chimney(sketch, sketch.at(sketch.vary(0.33, 0.68), 0.605), sketch.detail() * 1.15);
}

void town_house(Sketch& sketch) {
  const Box walls = sketch.part(0.01, 0.1, 0.99, 0.99);
  const Box skylight = inset(walls, sketch.breadth() * 0.25);
  yard(sketch, kPaving);
  stairs(sketch, sketch.part(0.4, 0, 0.6, 0.12), palette::kStone.lighter(115));
  tall_shadow(sketch, walls, kTallShadow);
  roof(sketch, walls, sketch.varied(kSlate, 6), Ends::Hipped);
  for (const double x : {0.27, 0.5, 0.73}) {
    for (const double y : {0.14, 0.79}) {
      const Box dormer = sketch.part(x - 0.055, y, x + 0.055, y + 0.16);
      sketch.solid(box_path(dormer), {0xEC, 0xE6, 0xD6}, 0.1);
      sketch.band(columns_in(dormer, dormer.width()), palette::kLine, kLineWidth);
    }
  }
  sketch.solid(box_path(skylight), kSlate.lighter(140), 0.12);
  sketch.band(columns_in(skylight, 0.4), kSlate, kLineWidth * 0.7);
  for (const double x : {0.13, 0.87}) {
    const Box stack = sketch.part(x - 0.04, 0.4, x + 0.04, 0.69);
    sketch.solid(box_path(stack), kTile, 0.3);
    sketch.fill(discs(grid_in(stack, stack.width(), stack.height() / 3), stack.width() * 0.24), palette::kLine);
  }
}

void farmhouse(Sketch& sketch) {
  const QColor tile = sketch.varied(kTile, 7);
  yard(sketch, palette::kEarth.lighter(108));
  haystack(sketch, sketch.at(0.11, 0.2), sketch.breadth() * 0.12);
  well(sketch, sketch.at(0.6, 0.17), sketch.breadth() * 0.07);
  roof(sketch, sketch.part(0.31, 0.27, 0.44, 0.6), tile, Ends::Gabled);
  roof(sketch, sketch.part(0.01, 0.42, 0.76, 0.98), tile, Ends::Gabled);
  roof(sketch, sketch.part(0.7, 0.02, 0.99, 0.98), palette::kStraw.darker(112), Ends::Hipped, Roofing::Thatch);
  for (const double x : {0.1, 0.56}) chimney(sketch, sketch.at(x, 0.7), sketch.detail());
}

void bamboo_hut(Sketch& sketch) {
  const Box hut = sketch.part(0.04, 0.24, 0.96, 0.97);
  yard(sketch, palette::kEarth);
  decking(sketch, sketch.part(0.3, 0.03, 0.7, 0.3), palette::kBamboo.lighter(108));
  for (const double x : {sketch.vary(0.08, 0.22), sketch.vary(0.78, 0.92)})
    jar(sketch, sketch.at(x, 0.12), sketch.breadth() * sketch.vary(0.045, 0.075));
  roof(sketch, hut, sketch.varied({0xBC, 0xBC, 0x64}, 5), Ends::Gabled, Roofing::Boards);
  sketch.pole(rows_in(hut, hut.height() / 2), palette::kDarkWood.lighter(130), 0.06);
  gable_horns(sketch, hut);
}

void stilt_house(Sketch& sketch) {
  const Box deck = sketch.part(0.04, 0.2, 0.96, 0.96);
  yard(sketch, palette::kEarth.darker(112));
  tall_shadow(sketch, deck, kTallShadow);
  decking(sketch, deck, palette::kWood.lighter(118));
  stairs(sketch, sketch.part(0.43, 0, 0.57, 0.22), palette::kBamboo);
  Places stilts;
  for (const double x : {0.04, 0.35, 0.65, 0.96}) {
    for (const double y : {0.2, 0.96}) stilts.push_back(sketch.at(x, y));
  }
  sketch.draw(discs(stilts, 0.19 * sketch.detail()), palette::kDarkWood);
  roof(sketch, sketch.part(0.14, 0.32, 0.86, 0.89), kPalmThatch, Ends::Hipped, Roofing::Thatch);
  roof(sketch, sketch.part(0.3, 0.47, 0.7, 0.74), kPalmThatch.lighter(118), Ends::Gabled, Roofing::Thatch);
  gable_horns(sketch, sketch.part(0.3, 0.47, 0.7, 0.74));
}

void longhouse(Sketch& sketch) {
  const Box hall = sketch.part(0.03, 0.3, 0.97, 0.97);
  yard(sketch, palette::kEarth);
  decking(sketch, sketch.part(0.05, 0.11, 0.95, 0.34), palette::kBamboo);
  for (const double x : {0.2, 0.5, 0.8}) stairs(sketch, sketch.part(x - 0.04, 0, x + 0.04, 0.13), palette::kWood);
  for (const double x : {0.1, 0.34, 0.88}) jar(sketch, sketch.at(x, 0.21), sketch.breadth() * 0.04);
  roof(sketch, hall, sketch.varied(kPalmThatch, 6), Ends::Gabled, Roofing::Thatch);
  sketch.pole(columns_in(sketch.part(0.05, 0.54, 0.95, 0.73), hall.width() / 8), palette::kDarkWood.lighter(140), 0.07);
  gable_horns(sketch, hall);
}

void mud_brick_house(Sketch& sketch) {
  const Box house = sketch.part(0.04, 0.24, 0.96, 0.98);
  yard(sketch, palette::kDesert.darker(106));
  awning(sketch, sketch.part(0.34, 0.03, 0.66, 0.26), {0xB8, 0x50, 0x38});
  jar(sketch, sketch.at(sketch.vary(0.75, 0.9), 0.12), sketch.breadth() * 0.065);
  beam_ends(sketch, house, 0.6, palette::kDarkWood);
  flat_roof(sketch, house, sketch.varied(palette::kMudBrick, 4), 0.26);
  sketch.draw(box_path(sketch.part(0.72, 0.66, 0.85, 0.84)), palette::kDarkWood);
  decking(sketch, sketch.part(0.16, 0.44, 0.42, 0.76).moved({sketch.vary(0, 0.22) * house.width(), 0}),
          palette::kStraw);
}

void tower_house(Sketch& sketch) {
  const QColor mud = sketch.varied(palette::kMudBrick.darker(110), 6);
  const Box base = sketch.part(0.03, 0.1, 0.97, 0.98);
  const Box tower = sketch.part(0.14, 0.24, 0.66, 0.86);
  yard(sketch, palette::kDesert.darker(106));
  stairs(sketch, sketch.part(0.4, 0, 0.6, 0.12), palette::kMudBrick.lighter(115));
  flat_roof(sketch, base, mud, kTallShadow);
  stairs(sketch, sketch.part(0.68, 0.36, 0.8, 0.8), mud.lighter(115));
  beam_ends(sketch, tower, 0.55, palette::kDarkWood);
  flat_roof(sketch, tower, mud.lighter(114), 0.7 * sketch.detail());
  QPainterPath merlons;
  const Polyline rim = circuit(tower.grown(-0.1 * sketch.detail()).corners());
  for (std::size_t side = 1; side < rim.size(); ++side) {
    for (const double along : {0.0, 0.25, 0.5, 0.75})
      merlons.addPath(oblong(between(rim[side - 1], rim[side], along), 0.36 * sketch.detail(), 0.36 * sketch.detail()));
  }
  sketch.draw(merlons, palette::kHalo);
  sketch.draw(box_path(sketch.part(0.34, 0.48, 0.46, 0.62)
                           .moved({sketch.vary(-0.2, 0.2) * tower.width(), sketch.vary(-0.2, 0.2) * tower.height()})),
              palette::kDarkWood);
}

void caravanserai(Sketch& sketch) {
  const Inches wing = sketch.breadth() * 0.25;
  const Box court = sketch.box().grown(-wing);
  flat_roof(sketch, sketch.box().grown(-0.08), palette::kMudBrick, 0.3);
  sketch.draw(box_path(court), palette::kDesert.lighter(104));
  sketch.dots(box_path(court.grown(-0.1)), palette::kMudBrick.darker(150), 0.17, 0.5);
  well(sketch, court.centre(), wing * 0.3);
  fronded(sketch, {sketch.at(0.3, 0.52)}, wing * 0.6, kDatePalm);
  awning(sketch, sketch.part(0.64, 0.42, 0.78, 0.64), palette::kNavy.lighter(160));
  for (const Point at : sketch.box().grown(-wing / 2).corners()) dome(sketch, at, wing * 0.52, {0xF0, 0xE2, 0xC4});
  flat_roof(sketch, sketch.part(0.39, 0, 0.61, 0.29), palette::kMudBrick.lighter(108), 0.25);
  dome(sketch, sketch.at(0.5, 0.145), wing * 0.42, {0x54, 0xAC, 0xB0});
}

void log_cabin(Sketch& sketch) {
  const Box cabin = sketch.part(0.07, 0.25, 0.93, 0.97);
  yard(sketch, kTroddenSnow);
  decking(sketch, sketch.part(0.38, 0.04, 0.62, 0.28), palette::kWood);
  log_pile(sketch, sketch.part(0.68, 0.05, 0.92, 0.21));
  beam_ends(sketch, cabin.grown(0.02), 0.3, palette::kWood);
  roof(sketch, cabin, palette::kWood.darker(115), Ends::Gabled, Roofing::Snow);
  chimney(sketch, sketch.at(sketch.vary(0.2, 0.8), 0.7), sketch.detail() * 1.15);
}

void timber_house(Sketch& sketch) {
  const Box lower = sketch.part(0.02, 0.16, 0.98, 0.98);
  const Box upper = sketch.part(0.26, 0.08, 0.74, 0.92);
  yard(sketch, kTroddenSnow);
  tall_shadow(sketch, lower, kTallShadow);
  decking(sketch, sketch.part(0.2, 0, 0.8, 0.18), palette::kWood);
  roof(sketch, lower, kTarredWood, Ends::Gabled, Roofing::Snow);
  tall_shadow(sketch, upper, 0.6 * sketch.detail());
  roof(sketch, upper, kTarredWood, Ends::Gabled, Roofing::Snow);
  roof(sketch, sketch.part(0.4, 0.38, 0.6, 0.62), {0x3C, 0x74, 0x60}, Ends::Hipped, Roofing::Boards);
  for (const double x : {0.13, 0.87}) chimney(sketch, sketch.at(x, 0.57), sketch.detail());
}

void great_barn(Sketch& sketch) {
  const QColor red{0xA4, 0x44, 0x32};
  yard(sketch, kTroddenSnow);
  haystack(sketch, sketch.at(0.14, 0.1), sketch.breadth() * 0.09);
  log_pile(sketch, sketch.part(0.72, 0.03, 0.92, 0.15));
  roof(sketch, sketch.part(0.01, 0.19, 0.99, 0.98), red, Ends::Gabled, Roofing::Snow);
  roof(sketch, sketch.part(0.39, 0.02, 0.61, 0.44), red, Ends::Gabled, Roofing::Snow);
  for (const double x : {0.22, 0.78}) {
    roof(sketch, Box{}.grown(sketch.breadth() * 0.075).moved(sketch.at(x, 0.585)), red, Ends::Hipped, Roofing::Boards);
  }
}

}  // namespace

Illustrations houses_illustrations() {
  return {
      {"europe-house", cottage},         {"europe-tall-house", town_house},   {"europe-large-building", farmhouse},
      {"jungle-house", bamboo_hut},      {"jungle-tall-house", stilt_house},  {"jungle-large-building", longhouse},
      {"desert-house", mud_brick_house}, {"desert-tall-house", tower_house},  {"desert-large-building", caravanserai},
      {"winter-house", log_cabin},       {"winter-tall-house", timber_house}, {"winter-large-building", great_barn}};
}

}  // namespace terrain::art
