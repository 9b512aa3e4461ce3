#pragma once

#include "app/render/art/sketch.h"

/// Trees in numbers. Each is given where they stand and about how wide they spread.
namespace terrain::art {

/// 1 for a piece of the usual size. Plants shrink with a small one, and grow in a large one, which would otherwise have
/// hundreds.
double plant_size(const Sketch& sketch);
/// A dark floor, low ferns, overlapping crowns in several greens, and a palm or two.
void jungle(Sketch& sketch, const QColor& leaf);

void broadleaves(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& leaf);
/// `tips` is the colour that the upper boughs tend to: a lighter green, or snow.
void conifers(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& needle,
              const QColor& tips);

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

void fronded(Sketch& sketch, const std::vector<Point>& places, Inches radius, const Fronds& fronds);
/// Low rosettes of leaves, or with many narrow `leaves` tussocks of grass.
void ferns(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& leaf, int leaves = 8);
void bare_trees(Sketch& sketch, const std::vector<Point>& places, Inches radius);
/// Fruit or blossom on each crown.
void fruit(Sketch& sketch, const std::vector<Point>& places, Inches radius, const QColor& colour);
void tufts(Sketch& sketch, const std::vector<Point>& places, Inches height, const QColor& colour);
/// Tall dark tufts with brown heads. `size` is 1 for the usual height.
void bulrushes(Sketch& sketch, const std::vector<Point>& places, double size);

}  // namespace terrain::art
