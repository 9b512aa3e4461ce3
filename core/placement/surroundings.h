#pragma once

#include "core/placement/obstacles.h"

namespace terrain {

inline bool nearly_touch(const Polygon& one, const Polygon& other) {
  return !within_reach(one, other, 0.28) && within_reach(one, other, 1.02);
}

inline bool leaves_room_for_bases(const Board& board, const Piece& piece, const Polygon& outline) {
  return Obstacles(board, piece, bounds(outline)).admits(outline, Spacing::Touching);
}

class Surroundings : public Obstacles {
 public:
  using Obstacles::Obstacles;
  [[nodiscard]] bool is_open(Point place, Inches room) const { return room_at(place, spacing, room + 0.001) > room; }
  [[nodiscard]] bool has_room_for(const Polygon& outline) const { return admits(outline, spacing); }
  void join_all() { spacing = Spacing::Touching; }

  Spacing spacing = Spacing::Playable;
};

}  // namespace terrain
