#include "app/render/art/layers.h"

/// Gentle hills are smooth, and steep ones have cliffs.
namespace terrain::art {
namespace {

constexpr QColor kLimestone{0xB4, 0xA8, 0x8C};
constexpr QColor kSandstone{0xC0, 0x8C, 0x60};

void grassy(Sketch& sketch, const Slopes& slopes, double spacing) {
  hillside(sketch, slopes);
  many(tufts, scattered(spacing, 0.5), 0.26, palette::faded(slopes.foot.darker(160), 0.6))(sketch);
}

/// One storey of cliffs, which begin this share of the way in from the outline.
void scarp(Sketch& sketch, double start, const QColor& stone, const QColor& top) {
  cliffs(sketch, sketch.ring(start * sketch.inradius()), 0.14 * sketch.inradius(), stone, top);
}

/// Storeys of cliffs, which begin this share of the way in from the outline.
void crags(Sketch& sketch, double start, const QColor& stone, const QColor& top) {
  const Inches reach = sketch.inradius() * (1 - start);
  const Polygon foot = sketch.ring(start * sketch.inradius());
  cliffs(sketch, foot, 0.13 * reach, stone, top.darker(106));
  // Above the first storey it breaks into blocks, of which the largest has a cap.
  const Degrees first = sketch.vary(0, 360);
  for (int block = 2; block >= 0; --block) {
    const auto corner =
        static_cast<std::size_t>(normalised(first + (block * 125)) / 360 * static_cast<double>(foot.size())) %
        foot.size();
    const double share = 0.5 - (0.11 * block);
    Polygon slab = foot;
    for (Point& point : slab) point = foot[corner] * (0.8 - share) + turned(point, 14 * block) * share;
    cliffs(sketch, slab, 0.11 * reach, stone, sketch.varied(top.lighter(102), 3));
    for (Point& point : slab) point = between(foot[corner] * (0.88 - share), point, 0.48);
    if (block == 0) cliffs(sketch, slab, 0.09 * reach, stone, top.lighter(108));
  }
}

void wooded_hill(Sketch& sketch) {
  hillside(sketch, {palette::kGround, {0x8C, 0xA8, 0x54}, 0.9});
  const Inches radius = sketch.breadth() * 0.095;
  ferns(sketch, sketch.scatter(radius * 1.2, radius * 1.5), radius * 0.45, {0x74, 0xA0, 0x40});
  broadleaves(sketch, sketch.scatter(radius * 1.5, radius * 2.1), radius, {0x4C, 0x88, 0x3A});
}

void summit_palms(Sketch& sketch) {
  fronded(sketch, {sketch.at(0.42, 0.54), sketch.at(0.58, 0.45)}, 1.1 * sketch.detail(), kCoconutPalm);
}

}  // namespace

Illustrations hills_illustrations() {
  return {
      {"hill", layer(grassy, {palette::kGround, {0xC4, 0xCA, 0x7C}, 0.85}, 1.5)},
      {"gentle-hill", layer(grassy, {palette::kGround, {0xD0, 0xD0, 0x88}, 0.62}, 2)},
      {"hillock", layer(grassy, {palette::kGround, {0xCC, 0xCC, 0x80}, 0.8}, 1.1),
       many(boulders, on_slopes(3, 0.5), 0.26, palette::kStone),
       many(broadleaves, on_slopes(3.2, 0.6), 0.42, {0x6C, 0x90, 0x3C})},
      {"wooded-hill", wooded_hill},
      {"rocky-hill", layer(hillside, {palette::kGround, {0xBC, 0xB4, 0x84}, 0.9}),
       layer(crags, 0.42, palette::kStone, palette::kStone.lighter(112)),
       many(boulders, on_slopes(1.5, 0.42), 0.3, palette::kStone)},
      {"difficult-hill", layer(hillside, {{0xA4, 0xAC, 0x68}, {0xC4, 0xB4, 0x80}, 1}),
       layer(scarp, 0.55, {0xB0, 0xA0, 0x80}, {0xC4, 0xC0, 0x84}),
       many(boulders, on_slopes(1.7, 0.5), 0.32, palette::kStone),
       many(broadleaves, on_slopes(2.3, 0.45), 0.45, {0x68, 0x88, 0x3A})},
      {"ledges", ground(palette::faded({0xA8, 0xA0, 0x7C}, 0.8)),
       layer(crags, 0.1, kLimestone, kLimestone.lighter(112)), many(shingle, scattered(0.9, 0.3), 0.08, kLimestone),
       many(ferns, scattered(2.3, 0.4), 0.32, {0x78, 0x9C, 0x44}),
       many(boulders, on_slopes(1.5, 0.25), 0.32, kLimestone)},
      {"europe-gentle-hill", layer(grassy, {{0x94, 0xB4, 0x60}, {0xB8, 0xCC, 0x74}, 0.66}, 2)},
      {"europe-steep-hill", layer(grassy, {{0x94, 0xB4, 0x60}, {0xB0, 0xB8, 0x74}, 1}, 2.4),
       layer(scarp, 0.52, palette::kStone, {0xB8, 0xC8, 0x78}),
       many(boulders, on_slopes(2.2, 0.5), 0.3, palette::kStone)},
      {"jungle-gentle-hill", layer(hillside, {{0x7C, 0xA4, 0x50}, {0xB4, 0xCC, 0x68}, 0.72}),
       many(tussocks, scattered(1.5, 0.5), 0.32, {0x8C, 0xB4, 0x48})},
      {"jungle-steep-hill", layer(hillside, {{0x7C, 0xA4, 0x50}, {0x88, 0x9C, 0x54}, 1}),
       layer(scarp, 0.5, {0x98, 0x94, 0x7C}, {0x88, 0xAC, 0x50}),
       many(ferns, on_slopes(1.0, 0.45), 0.45, {0x5C, 0x94, 0x3C}),
       many(broadleaves, on_slopes(1.5, 0.3), 0.5, {0x44, 0x84, 0x3C}),
       many(broadleaves, on_slopes(2.6, 0.4), 0.85, {0x30, 0x74, 0x3C}), summit_palms},
      {"desert-gentle-hill",
       layer(hillside, {{0xE0, 0xC8, 0x94}, {0xF0, 0xDA, 0xA4}, 0.8, {0xFF, 0xF4, 0xD0}, {0x8C, 0x60, 0x3C}}),
       layer(wind_ripples, 1.3, palette::faded({0xFC, 0xEE, 0xC4}, 0.6), palette::faded({0xB8, 0x94, 0x5C}, 0.35))},
      {"desert-steep-hill", ground({0xD4, 0xB4, 0x84}), layer(crags, 0.05, kSandstone, {0xE0, 0xBC, 0x8C}),
       many(boulders, on_slopes(1.8, 0.2), 0.3, kSandstone)},
      {"winter-gentle-hill",
       layer(hillside, {{0xE0, 0xE8, 0xF2}, {0xF0, 0xF5, 0xFB}, 0.9, palette::kPaper, {0x68, 0x84, 0xB0}})},
      {"winter-steep-hill", ground({0xD4, 0xE0, 0xEC}), layer(crags, 0.05, {0x88, 0x98, 0xAC}, {0xEC, 0xF2, 0xF8})}};
}

}  // namespace terrain::art
