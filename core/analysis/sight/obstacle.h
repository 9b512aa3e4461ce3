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

inline IntPoint operator+(IntPoint a, IntPoint b) { return {a.x + b.x, a.y + b.y}; }
inline Point in_inches(IntPoint place) {
  return {static_cast<double>(place.x) / 100, static_cast<double>(place.y) / 100};
}
inline IntPoint int_point(Point point) { return {std::llround(point.x * 100), std::llround(point.y * 100)}; }

/// Above 0 when the way from `a` through `b` to `c` turns clockwise on the table, and 0 when it is straight.
inline std::int64_t orientation(IntPoint a, IntPoint b, IntPoint c) {
  return ((b.x - a.x) * (c.y - a.y)) - ((b.y - a.y) * (c.x - a.x));
}

/// A model's eyes, at a height above the table in hundredths of an inch.
struct Eye {
  IntPoint at;
  std::int64_t height = 0;
};

/// What blocks sight: an outline with upright sides and a flat top.
struct Screen {
  Shared<Polygon> outline;
  /// Above the table.
  Inches top = 0;
  /// It is null for the coast of a game at sea.
  const Piece* piece = nullptr;

  [[nodiscard]] bool is_hill() const { return piece != nullptr && piece->traits.is_hill; }
  /// True where it is taller than such a model, and is not stood on. The figures of sight leave that ground out.
  [[nodiscard]] bool fills_its_ground(Inches eye_height) const {
    return piece == nullptr || (!is_hill() && piece->traits.height > eye_height);
  }
};

/// A screen in whole hundredths of an inch. Touching it does not count.
class Obstacle {
 public:
  explicit Obstacle(const Screen& screen);

  [[nodiscard]] bool holds(IntPoint place) const { return is_in_box(place) && holds_scaled(place, 1); }
  /// For a line that is below its top all the way.
  [[nodiscard]] bool blocks(IntPoint from, IntPoint to) const { return blocks_scaled(from, to, 1); }
  /// A model sees out of what it stands in, and is seen in it, but not through the hill that it stands on.
  [[nodiscard]] bool blocks(Eye from, Eye to) const;
  /// True within the convex hull or on it, where only `blocks` can tell what is hidden.
  [[nodiscard]] bool is_near(IntPoint place) const;
  /// For an eye that is not near: the corners of the hull that lie furthest anticlockwise and furthest clockwise.
  [[nodiscard]] std::pair<IntPoint, IntPoint> silhouette(IntPoint eye) const;

  [[nodiscard]] bool has_area() const { return hull_.size() > 2; }
  [[nodiscard]] std::int64_t top() const { return top_; }
  [[nodiscard]] IntPoint least() const { return least_; }
  [[nodiscard]] IntPoint most() const { return most_; }

 private:
  [[nodiscard]] bool is_in_box(IntPoint place) const {
    return place.x >= least_.x && place.x <= most_.x && place.y >= least_.y && place.y <= most_.y;
  }
  /// These two are for places whose coordinates are `scale` times too large.
  [[nodiscard]] bool blocks_scaled(IntPoint from, IntPoint to, std::int64_t scale) const;
  [[nodiscard]] bool holds_scaled(IntPoint place, std::int64_t scale) const;

  std::vector<IntPoint> corners_;
  /// Clockwise.
  std::vector<IntPoint> hull_;
  IntPoint least_;
  IntPoint most_;
  std::int64_t top_;
  bool is_hill_;
};

/// True for a place that is inside the outline, and not on it.
bool is_within(const Polygon& outline, Point place);

/// The lie of the land. A hill has a flat top, and stands on any larger hill that is under its centre.
class Relief {
 public:
  /// The board must outlive it.
  explicit Relief(const Board& board);

  /// The top of the hills under a place, or 0 on level ground.
  [[nodiscard]] Inches height_at(Point place) const;
  /// A piece stands wholly at the height of the ground under its centre.
  [[nodiscard]] Inches base_of(const Piece& piece) const;

 private:
  struct Hill {
    const Piece* piece = nullptr;
    Box box;
    double area = 0;
    Inches base = 0;
  };

  [[nodiscard]] Inches height_among(Point place, double least_area) const;

  /// The largest first.
  std::vector<Hill> hills_;
};

/// The eyes of a model that stands there.
Eye eye_at(const Board& board, Point place, Inches eye_height = kEyeHeight);
/// The solid pieces that reach above eyes at this height on level ground, and the coast of a game at sea.
std::vector<Screen> screens_of(const Board& board, Inches eye_height = kEyeHeight);

}  // namespace terrain
