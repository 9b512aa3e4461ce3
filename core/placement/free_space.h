#pragma once

#include "core/placement/obstacles.h"

namespace terrain {

class FreeSpace {
 public:
  struct Spot {
    Point centre;
  };
  FreeSpace(const Board& board, const Piece& piece, const Box& area) : obstacles_(board, piece, area) {}
  [[nodiscard]] static Spot spot_at(Point centre) { return {centre}; }
  [[nodiscard]] bool is_free(const Polygon& shape, const Box& /*extent*/, const Spot& spot) const {
    return obstacles_.blocker_of(moved(shape, spot.centre), Spacing::Clear) == nullptr;
  }

 private:
  Obstacles obstacles_;
};

}  // namespace terrain
