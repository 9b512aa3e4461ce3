#include "app/render/art/layers.h"

/// What grows in a field. Each leaves a headland for the fence or wall that may go round it.
namespace terrain::art {
namespace {

/// Lays the field's ground, and gives the part inside its headland, where a fence or a wall may stand.
Box tilled(Sketch& sketch, const QColor& headland, const QColor& soil) {
  const Box bed = inset(sketch.box(), 0.62 * sketch.detail());
  sketch.plot(headland, 0.2);
  sketch.fill(box_path(bed, 0.15), soil);
  return inset(bed, 0.12);
}

void furrows(Sketch& sketch, const Box& bed, const QColor& soil) {
  const double size = sketch.detail();
  const Inches bow = sketch.vary(0.2, 0.4) * size;
  QPainterPath lines;
  for (const Box& row : cells_of(bed, 1, steps_in(bed.height(), 0.5 * size))) {
    const Inches y = row.centre().y;
    lines.moveTo(row.left, y);
    lines.cubicTo(row.centre().x, y - bow, row.centre().x, y + bow, row.right, y);
  }
  sketch.stroke(lines, soil.darker(122), 0.2 * size);
  sketch.stroke(lines.translated(0, 0.16 * size), soil.lighter(112), 0.07 * size);
}

void paddies(Sketch& sketch, const Box& within, const QColor& water, const QColor& rice, Inches spacing) {
  for (const Box& cell : cells_of(within, steps_in(within.width(), 4.2, 3), steps_in(within.height(), 3, 4))) {
    const Box pan = inset(cell, 0.15 * sketch.detail());
    sketch.draw(box_path(pan, 0.3 * sketch.detail()), sketch.varied(water, 5), palette::kWaterEdge);
    QPainterPath shoots;
    const Inches tall = 0.16 * sketch.detail();
    const Point right = right_of(sketch.up()) * (tall * 0.8);
    for (const Point at : grid_in(inset(pan, 0.12), spacing, spacing, 9)) {
      const Point tip = at + sketch.up() * tall;
      const Point foot = at - sketch.up() * tall;
      shoots.addPath(line_path(Polyline{tip - right, foot, tip + sketch.up() * 0.05, foot, tip + right}));
    }
    sketch.stroke(shoots, rice, kLineWidth);
  }
}

void stubble(Sketch& sketch, bool runs_across) {
  const double size = sketch.detail();
  const Box bed = inset(tilled(sketch, palette::kSnow.darker(103), {0xF2, 0xF0, 0xE8}), 0.1);
  const QPainterPath rows = runs_across ? rows_in(bed, 0.55 * size) : columns_in(bed, 0.55 * size);
  sketch.stroke(rows, {0xE0, 0xD6, 0xBC}, 0.22 * size);
  sketch.dots(rows, {0x9C, 0x7C, 0x3E}, 0.1 * size, 0.3 * size);
  const QPainterPath drifts = blots(sketch, sketch.scatter(3.2 * size, 1.7 * size), 2.2 * size, 1.1 * size);
  sketch.fill(sketch.in_lee(drifts, 0.08), palette::kSnowShade);
  sketch.fill(drifts, palette::kSnow);
}

void ploughed_field(Sketch& sketch) {
  const double size = sketch.detail();
  const QColor soil = sketch.varied({0x94, 0x74, 0x50}, 6);
  sketch.plot(palette::mixed(soil, palette::kGrass, 0.5), 0.5);
  sketch.fill(box_path(inset(sketch.box(), 0.22), 0.4), soil);
  furrows(sketch, inset(sketch.box(), 0.45), soil);
  // The soil dries unevenly, and weeds come up in it.
  for (const QColor& tone : {palette::kSand, palette::kDarkWood})
    blotches(sketch, sketch.scatter(2.4 * size, 1.6 * size), 3 * size, palette::faded(tone, 0.09));
  shingle(sketch, sketch.scatter(1.1 * size, 0.5), 0.07, palette::kEarth);
  ferns(sketch, sketch.scatter(1.5 * size, 0.2), 0.16, {0x84, 0xA4, 0x50});
}

void wheat_field(Sketch& sketch) { standing_crop(sketch, tilled(sketch, palette::kGrass, kWheat), kWheat); }

void root_field(Sketch& sketch) {
  const Box bed = tilled(sketch, palette::kEarth, palette::kSoil);
  sketch.band(rows_in(bed, 0.85 * sketch.detail()), palette::kSoil.darker(125), 0.28 * sketch.detail());
  rosettes(sketch, grid_in(bed, 0.58 * sketch.detail(), bed.height() / steps_in(bed.height(), 0.85 * sketch.detail())),
           0.4 * sketch.detail(), {0x78, 0xB0, 0x48}, 7);
}

void pasture(Sketch& sketch) {
  const double size = sketch.detail();
  tilled(sketch, {0x78, 0x9C, 0x4C}, {0x90, 0xB4, 0x58});
  tufts(sketch, sketch.scatter(1.1 * size, 1.3 * size), 0.34 * size, {0x6C, 0x8E, 0x3C});
  for (const Point at : sketch.scatter(3.0 * size, 2.2 * size))
    beast(sketch, at, 1.1 * size, palette::kHalo, palette::kDarkWood);
}

void flooded_paddy(Sketch& sketch) {
  sketch.plot({0xA8, 0x98, 0x60}, 0.3);
  paddies(sketch, inset(sketch.box(), 0.14), {0x88, 0xAC, 0x94}, {0x4C, 0x84, 0x3C}, 0.8 * sketch.detail());
}

void green_paddy(Sketch& sketch) {
  const Box bed = tilled(sketch, {0xA8, 0x98, 0x60}, {0xA8, 0x98, 0x60});
  paddies(sketch, bed.grown(0.12), {0x98, 0xBC, 0x68}, {0x44, 0x80, 0x2C}, 0.52 * sketch.detail());
}

void sugar_cane(Sketch& sketch) {
  const double size = sketch.detail();
  const Box bed = tilled(sketch, palette::kEarth, {0x5C, 0x7C, 0x38});
  Tones canes = tones_of({{0x94, 0xBE, 0x4C}, {0xC0, 0xD8, 0x68}});
  for (const Point at : grid_in(bed, 1.0 * size, 0.62 * size, 40)) {
    const Degrees start = sketch.vary(0, 360);
    sketch.one_of(canes).shapes.addPath(star(at, 0.58 * size, 6, 0.22, start));
  }
  for (const Tone& cane : canes) sketch.draw_fine(cane.shapes, cane.colour);
}

void millet_field(Sketch& sketch) {
  const double size = sketch.detail();
  const Box bed = inset(tilled(sketch, palette::kDesert.darker(106), {0xD2, 0xB2, 0x78}), 0.2);
  const QPainterPath rows = columns_in(bed, 0.68 * size);
  sketch.stroke(rows, {0xA4, 0xAA, 0x58}, 0.4 * size);
  sketch.dashes(rows.translated(-0.07, 0), {{0x9C, 0x54, 0x2C}, 0.14 * size, 0.16, 0.4});
  sketch.dashes(rows.translated(0.09, 0), {{0xF0, 0xD0, 0x7C}, 0.13 * size, 0.16, 0.31});
}

void irrigated_field(Sketch& sketch) {
  const double size = sketch.detail();
  const Box bed = tilled(sketch, palette::kEarth, {0x74, 0xA8, 0xA4});
  for (const Box& cell : cells_of(bed.grown(0.04), steps_in(bed.width(), 2.7, 4), steps_in(bed.height(), 3.8, 3))) {
    const Box strip = inset(cell, 0.15 * size);
    sketch.draw(box_path(strip, 0.25), sketch.varied(palette::kSoil.lighter(118)));
    const Inches radius = sketch.vary(0.22, 0.36) * size;
    rosettes(sketch, grid_in(inset(strip, 0.1 * size), 0.5 * size, 0.6 * size), radius,
             sketch.varied({0x7C, 0xA8, 0x48}, 16), 7);
  }
}

void stubble_and_stacks(Sketch& sketch) {
  stubble(sketch, false);
  for (const Point at : sketch.scatter(4 * sketch.detail(), 1.6 * sketch.detail())) {
    haystack(sketch, at, 0.6 * sketch.detail());
    sketch.fill(lobed(at, 0.36 * sketch.detail(), 6, 0), palette::kSnow);
  }
}

void open_field(Sketch& sketch) {
  sketch.plot(palette::kEarth, 0.25);
  const std::vector<Box> strips = cells_of(inset(sketch.box(), 0.12), 3, 1);
  const bool is_fallow_first = sketch.pick(0, 1) == 0;
  const Box fallow = inset(is_fallow_first ? strips.front() : strips.back(), 0.08);
  sketch.fill(box_path(fallow, 0.1), palette::kSoil);
  sketch.stroke(columns_in(inset(fallow, 0.15), 0.36 * sketch.detail()), palette::kSoil.darker(135), 0.13);
  standing_crop(sketch, inset(strips[1], 0.08), kWheat);
  standing_crop(sketch, inset(is_fallow_first ? strips.back() : strips.front(), 0.08), {0xB4, 0xC4, 0x62});
}

void hay_field(Sketch& sketch) {
  const double size = sketch.detail();
  const Box bed = tilled(sketch, palette::kGrass, {0xD8, 0xD0, 0x78});
  sketch.band(rows_in(bed, 0.7 * size), {0xC4, 0xC0, 0x62}, 0.32 * size);
  for (const Point at : sketch.scatter(2.6 * size, 1.5 * size)) haystack(sketch, at, 0.5 * size);
}

void sheep(Sketch& sketch, const Places& places, Inches size) {
  QPainterPath fleeces = heap();
  QPainterPath heads = heap();
  for (const Point at : places) {
    const Degrees way = sketch.vary(0, 360);
    const Point ahead = heading(way) * size;
    for (const double along : {-0.14, 0.12}) fleeces.addPath(lobed(at + ahead * along, size * 0.29, 7, way));
    heads.addPath(oval(at + ahead * 0.46, size * 0.2, size * 0.3, way));
    heads.addPath(oval(at + ahead * 0.41, size * 0.38, size * 0.08, way));
  }
  sketch.shadow(fleeces, size * 0.11);
  sketch.stroke(fleeces, palette::kStone.darker(125), kLineWidth);
  sketch.fill(fleeces, palette::kHalo);
  sketch.fill(heads, palette::kLine);
}

void sheep_pasture(Sketch& sketch) {
  const double size = sketch.detail();
  const QColor grass{0xAC, 0xC4, 0x68};
  const Box bed = tilled(sketch, {0x88, 0xA8, 0x54}, grass);
  // Old ridge and furrow shows through the turf, which is worn bare inside the gate.
  for (const Inches width : {0.5, 0.28})
    sketch.band(columns_in(bed, 1.05 * size), palette::faded(palette::kLeaf, 0.1), width * size);
  for (const Inches spread : {2.2, 1.7, 1.2}) {
    const Inches down = std::min(spread * size, bed.height());
    sketch.fill(blot(sketch, sketch.at(0.5, 0) + Point{0, down * 0.55}, spread * size, down),
                palette::faded(palette::kEarth, 0.5));
  }
  tufts(sketch, sketch.scatter(0.95 * size, 1.0 * size), 0.26 * size, grass.darker(135));
  fruit(sketch, sketch.scatter(1.7 * size, 1.2 * size), 0.42 * size, {0xF8, 0xE0, 0x58});
  sheep(sketch, sketch.scatter(1.6 * size, 1.5 * size), 0.72 * size);
}

}  // namespace

Illustrations fields_illustrations() {
  return {{"europe-rough-field", ploughed_field},
          {"europe-fenced-field", wheat_field, kRailFence},
          {"europe-walled-field", root_field, kStoneWall},
          {"bocage-field", pasture, kBocage},
          {"jungle-rough-field", flooded_paddy},
          {"jungle-fenced-field", sugar_cane, kBambooFence},
          {"jungle-walled-field", green_paddy, kLogWall},
          {"desert-rough-field", layer(shaded_ground, 1.2, {0xD8, 0xC0, 0x90}, {0xC0, 0xA4, 0x7C}),
           many(shingle, scattered(0.62, 0.25), 0.12, {0xBC, 0xA0, 0x7C}),
           many(boulders, scattered(1.5, 0.55), 0.36, {0xB8, 0x9C, 0x7A})},
          {"desert-fenced-field", millet_field, kThornFence},
          {"desert-walled-field", irrigated_field, kMudWall},
          {"winter-rough-field", layer(shaded_ground, 0.8, {0xD0, 0xDC, 0xEA}, {0xEC, 0xF2, 0xF9}),
           layer(wind_ripples, 1.7, palette::kPaper, palette::kSnowShade)},
          {"winter-fenced-field", layer(stubble, true), kSnowFence},
          {"winter-walled-field", stubble_and_stacks, kSnowyWall},
          {"field", open_field},
          {"enclosed-field", hay_field, kHedge},
          {"hedged-field", sheep_pasture, kHawthornHedge}};
}

}  // namespace terrain::art
