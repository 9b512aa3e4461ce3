#pragma once

#include <QImage>

#include "app/render/ground/scenery.h"

namespace terrain {

/// The colours of a part of the ground, as a small bitmap that is to be enlarged smoothly.
struct GroundColours {
  QImage pixels;
  /// The part of the table that it covers, which is no less than was asked for.
  Box area;
};

/// The pixels that cover a part of the table.
struct GroundLattice {
  GroundLattice(const Scenery& scenery, const Box& part, double fineness);

  [[nodiscard]] Point place_of(int x, int y) const { return {(x + 0.5) * pixel_size.x, (y + 0.5) * pixel_size.y}; }
  /// The pixels that hold any of the box.
  [[nodiscard]] QRect pixels_in(const Box& box) const;
  [[nodiscard]] Box area() const;

  Point pixel_size;
  QRect pixels;
};

/// Pixels lie on one lattice for the whole table, about `fineness` to the inch on a table of 48 × 36″.
GroundColours ground_colours(const Scenery& scenery, const Box& part, double fineness);

/// A coast's sand, shingle or paving, and at sea the land behind it. It lies under the routes, and is clear elsewhere.
GroundColours beach_colours(const Scenery& scenery, const Shore& shore, const Box& part);
/// The water, from the shallows outwards. It lies over the routes, and fades into each river at its mouth.
GroundColours sea_colours(const Scenery& scenery, const Shore& shore, const Box& part);

}  // namespace terrain
