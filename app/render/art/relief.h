#pragma once

#include "app/render/art/shapes.h"

/// Ground that rises.
namespace terrain::art {

struct Slopes {
  /// The colour of level ground at the foot, and at the top.
  QColor foot;
  QColor summit;
  /// About 0.6 for a gentle hill, and 1 for a steep one.
  double steepness = 0.6;
  /// What the slopes tend to in full sun, and in full shade.
  QColor sunlit{0xFC, 0xF8, 0xC4};
  QColor shaded{0x20, 0x34, 0x30};
};

/// The piece as a hill that rises from its outline, shaded by its slope, with two faint contours.
void hillside(Sketch& sketch, const Slopes& slopes);
/// A bowl about the piece's middle, whose `summit` is at the lip. Its far side from the sun is the bright one.
void hollow(Sketch& sketch, const Polygon& lip, const Slopes& slopes);
/// One storey of cliffs that rise from `foot` to a flat top, whose lip is about `lean` further in.
void cliffs(Sketch& sketch, const Polygon& foot, Inches lean, const QColor& stone, const QColor& top);

}  // namespace terrain::art
