#pragma once

#include <array>
#include <functional>
#include "core/analysis/balance/scores.h"
#include "core/analysis/sight/sight_mesh.h"

namespace terrain {

/// A guide to who can see whom, on a 2″ mesh over the land that the halves divide. It is no game's own rule. All
/// figures are shares from 0 to 1.
struct Sight {
  struct Viewpoint {
    Point at;
    /// The share of the other points that see it.
    double exposure = 0;
  };

  /// The mesh's points that are not inside a tall, solid piece, in reading order.
  std::vector<Viewpoint> points;
  /// Of the table, under pieces.
  double coverage = 0;
  /// Of all pairs of points, that see each other.
  double open = 0;
  /// For each half, of its points, that fewer than half of the opposite half's see.
  std::array<double, 4> sheltered{};

  [[nodiscard]] double shelter_of(Half half) const { return sheltered.at(static_cast<std::size_t>(half)); }
};

/// About how many points the mesh has, blocked or not.
int mesh_size(TableSize table);

/// `check` is called for each point, and stops the work by throwing.
Sight sight_of(const Board& board, const std::function<void()>& check = {}, Inches eye_height = kEyeHeight);

}  // namespace terrain
