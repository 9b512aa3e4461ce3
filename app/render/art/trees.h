#pragma once

#include "app/render/art/shapes.h"

/// Trees in numbers. Each is given where they stand and about how wide they spread.
namespace terrain::art {

/// 1 for a piece of the usual size. Plants shrink with a small one, and grow in a large one, which would otherwise have
/// hundreds.
double plant_size(const Sketch& sketch);

void broadleaves(Sketch& sketch, const Places& places, Inches radius, const QColor& leaf);

struct Needles {
  QColor colour;
  /// What the upper boughs tend to: a lighter green, or snow.
  QColor tips;
};
inline constexpr Needles kPine{{0x2E, 0x5C, 0x44}, {0x74, 0xA4, 0x70}};
inline constexpr Needles kSnowyFir{{0x2C, 0x56, 0x48}, palette::kSnow};

void conifers(Sketch& sketch, const Places& places, Inches radius, const Needles& needles);

struct Fronds {
  QColor colour;
  int count = 7;
  /// Half the width of one, as a share of its length.
  double breadth = 0.17;
  bool has_teeth = true;
  QColor fruit = palette::kDarkWood;
};
inline constexpr Fronds kCoconutPalm{{0x62, 0xA6, 0x38}, 8, 0.15};
inline constexpr Fronds kDatePalm{{0x5C, 0x8C, 0x58}, 10, 0.12, true, {0xE0, 0x8A, 0x2C}};
inline constexpr Fronds kBananaPlant{{0x8C, 0xBC, 0x4A}, 7, 0.19, false, {0x6C, 0x94, 0x3C}};

void fronded(Sketch& sketch, const Places& places, Inches radius, const Fronds& fronds);
/// Low plants. The more `leaves` they have, the narrower those are.
void rosettes(Sketch& sketch, const Places& places, Inches radius, const QColor& leaf, int leaves);
inline void ferns(Sketch& sketch, const Places& places, Inches radius, const QColor& leaf) {
  rosettes(sketch, places, radius, leaf, 8);
}
inline void tussocks(Sketch& sketch, const Places& places, Inches radius, const QColor& leaf) {
  rosettes(sketch, places, radius, leaf, 11);
}
inline constexpr QColor kBark{0x56, 0x42, 0x32};
void bare_trees(Sketch& sketch, const Places& places, Inches radius, const QColor& bark);
/// Fruit or blossom on each crown.
void fruit(Sketch& sketch, const Places& places, Inches radius, const QColor& colour);
/// Blades of grass, which lean towards the top of the table as on an old map.
void tufts(Sketch& sketch, const Places& places, Inches height, const QColor& colour);
/// Tall dark tufts with brown heads. `size` is 1 for the usual height.
void bulrushes(Sketch& sketch, const Places& places, double size);

}  // namespace terrain::art
