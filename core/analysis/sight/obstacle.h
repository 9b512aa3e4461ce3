#pragma once

#include <cstdint>
#include <vector>
#include "core/board/board.h"

namespace terrain {

/// A place in hundredths of an inch. A board's lengths are whole numbers of these, so tests on them are exact.
struct IntPoint {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend std::strong_ordering operator<=>(IntPoint, IntPoint) = default;
};

inline IntPoint int_point(Point point) { return {std::llround(point.x * 100), std::llround(point.y * 100)}; }

/// Above 0 when the way from `a` through `b` to `c` turns clockwise on the table, and 0 when it is straight.
inline std::int64_t orientation(IntPoint a, IntPoint b, IntPoint c) {
  return ((b.x - a.x) * (c.y - a.y)) - ((b.y - a.y) * (c.x - a.x));
}

/// An outline that blocks sight. Touching it does not count.
class Obstacle {
 public:
  explicit Obstacle(const Polygon& outline);

  [[nodiscard]] bool holds(IntPoint place) const { return is_in_box(place) && holds_scaled(place, 1); }
  [[nodiscard]] bool blocks(IntPoint from, IntPoint to) const;
  /// True within the convex hull or on it, where only `blocks` can tell what is hidden.
  [[nodiscard]] bool is_near(IntPoint place) const;
  /// For an eye that is not near: the corners of the hull that lie furthest anticlockwise and furthest clockwise.
  [[nodiscard]] std::pair<IntPoint, IntPoint> silhouette(IntPoint eye) const;

  [[nodiscard]] bool has_area() const { return hull_.size() > 2; }
  [[nodiscard]] IntPoint least() const { return least_; }
  [[nodiscard]] IntPoint most() const { return most_; }

 private:
  [[nodiscard]] bool is_in_box(IntPoint place) const {
    return place.x >= least_.x && place.x <= most_.x && place.y >= least_.y && place.y <= most_.y;
  }
  /// For a place whose coordinates are `scale` times too large.
  [[nodiscard]] bool holds_scaled(IntPoint place, std::int64_t scale) const;

  std::vector<IntPoint> corners_;
  /// Clockwise.
  std::vector<IntPoint> hull_;
  IntPoint least_;
  IntPoint most_;
};

/// The outlines that block sight: those of pieces, and the coast of a game at sea.
std::vector<Shared<Polygon>> blocking_outlines(const Board& board);
std::vector<Obstacle> obstacles_of(const Board& board);

}  // namespace terrain
