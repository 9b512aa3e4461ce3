#pragma once

#include <optional>

#include "core/placement/placer/obstacles.h"

namespace terrain {

/// The outline that an area would take on open ground.
struct Mould {
  /// In square inches.
  double area = 0;
  /// Its width over its depth.
  double slenderness = 1;
  /// It rounds off as it nears the sides of this, except to meet a neighbour that it joins.
  Box within;
  /// It never leaves this.
  Box limit;
  Spacing spacing = Spacing::Playable;
  LookSeed look = 0;
};

/// An outline round the centre that lies against the borders which it meets, swells elsewhere to make up
/// its area, and reaches out to the neighbours that it joins. There is no result where its centre has no room.
std::optional<Pose> moulded(Point centre, Degrees turn, const Mould& mould, const Obstacles& obstacles);

}  // namespace terrain
