#pragma once

#include <vector>

#include "core/board/board.h"

namespace terrain::test {

/// Walks by the plainest method: a fine lattice, each point of which is tested against every outline, and Dijkstra's
/// method with a heap. It shares no code with the engine's walks or its geometry.
class SlowWalks {
 public:
  /// The base keeps `radius` from what stops it, and is slowed within that of rough ground.
  SlowWalks(const Board& board, const std::vector<Polygon>& starts, Inches radius);

  /// It is infinite where there is no way.
  [[nodiscard]] Inches to(Point place) const;

 private:
  int columns_;
  std::vector<Inches> walks_;
};

}  // namespace terrain::test
