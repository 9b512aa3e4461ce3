#pragma once

#include "app/render/art/sketch.h"

/// Where a boundary runs.
namespace terrain::art {

struct Boundary {
  void (*paint)(Sketch&, const Polyline&, Inches) = nullptr;
  /// Round a piece of the usual size.
  Inches thickness = 0;
};

/// Just inside the footprint, with a gate in the top side.
void enclose(Sketch& sketch, const Boundary& boundary);
/// Down the middle of a strip, whose outline goes out along one side and back along the other.
void follow_strip(Sketch& sketch, const Boundary& boundary);

/// The ends of a line and its sharp corners.
Polyline corners_of(const Polyline& line);
/// Points about `spacing` apart along a line, with one on each end and each sharp corner.
Polyline posts_along(const Polyline& line, Inches spacing);

}  // namespace terrain::art
