#include "core/analysis/sight/obstacle.h"

#include <algorithm>
#include <utility>

#include "core/base/find.h"

namespace terrain {
namespace {

/// Andrew's monotone chain.
std::vector<IntPoint> hull_of(std::vector<IntPoint> points) {
  std::ranges::sort(points);
  std::vector<IntPoint> hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t start = hull.size();
    for (const IntPoint next : points) {
      while (hull.size() > start + 1 && orientation(hull[hull.size() - 2], hull.back(), next) <= 0) hull.pop_back();
      hull.push_back(next);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

bool are_opposed(std::int64_t one, std::int64_t other) { return (one < 0 && other > 0) || (one > 0 && other < 0); }

/// For three places in a line.
bool lies_between(IntPoint place, IntPoint from, IntPoint to) {
  return std::min(from, to) <= place && place <= std::max(from, to);
}

IntPoint times(IntPoint place, std::int64_t scale) { return {place.x * scale, place.y * scale}; }

}  // namespace

Obstacle::Obstacle(const Screen& screen) : top_(std::llround(100 * screen.top)), is_hill_(screen.is_hill()) {
  const Polygon& outline = *screen.outline;
  corners_.reserve(outline.size());
  for (const Point corner : outline) corners_.push_back(int_point(corner));
  hull_ = hull_of(corners_);
  const Box box = bounds(outline);
  least_ = int_point({box.left, box.top});
  most_ = int_point({box.right, box.bottom});
}

bool Obstacle::holds_scaled(IntPoint place, std::int64_t scale) const {
  bool is_inside = false;
  IntPoint from = times(corners_.back(), scale);
  for (const IntPoint corner : corners_) {
    const IntPoint to = times(corner, scale);
    const std::int64_t turn = orientation(from, to, place);
    if (turn == 0 && lies_between(place, from, to)) return false;
    if ((from.y <= place.y) != (to.y <= place.y) && (turn > 0) == (to.y > from.y)) is_inside = !is_inside;
    from = to;
  }
  return is_inside;
}

bool Obstacle::blocks_scaled(IntPoint from, IntPoint to, std::int64_t scale) const {
  if (std::max(from.x, to.x) <= least_.x * scale || std::min(from.x, to.x) >= most_.x * scale ||
      std::max(from.y, to.y) <= least_.y * scale || std::min(from.y, to.y) >= most_.y * scale)
    return false;
  std::vector<IntPoint> touches;
  IntPoint last = times(corners_.back(), scale);
  std::int64_t last_side = orientation(from, to, last);
  for (const IntPoint unscaled : corners_) {
    const IntPoint corner = times(unscaled, scale);
    const std::int64_t side = orientation(from, to, corner);
    if (are_opposed(side, last_side)) {
      const std::int64_t start = orientation(last, corner, from);
      const std::int64_t end = orientation(last, corner, to);
      if (are_opposed(start, end)) return true;
      if (start == 0 || end == 0) touches.push_back(start == 0 ? from : to);
    }
    if (side == 0 && lies_between(corner, from, to)) touches.push_back(corner);
    last = corner;
    last_side = side;
  }
  if (touches.empty()) return holds_scaled(from, scale);
  // It crosses no side outright, so between two touches it is wholly inside or wholly not.
  touches.insert(touches.end(), {from, to});
  std::ranges::sort(touches);
  return std::ranges::adjacent_find(touches, [this, scale](IntPoint a, IntPoint b) {
           return holds_scaled(a + b, 2 * scale);
         }) != touches.end();
}

bool Obstacle::blocks(Eye from, Eye to) const {
  if (from.height > to.height) std::swap(from, to);
  if (from.height >= top_) return false;
  // Only the part of the line that is below the top can be blocked. It ends `below / rise` of the way along.
  const std::int64_t rise = to.height <= top_ ? 1 : to.height - from.height;
  const std::int64_t below = to.height <= top_ ? 1 : top_ - from.height;
  return blocks_scaled(times(from.at, rise), times(from.at, rise - below) + times(to.at, below), rise) &&
         (is_hill_ || (!holds(from.at) && !holds(to.at)));
}

bool Obstacle::is_near(IntPoint place) const {
  if (!is_in_box(place)) return false;
  IntPoint last = hull_.back();
  return std::ranges::all_of(
      hull_, [&](IntPoint corner) { return orientation(std::exchange(last, corner), corner, place) >= 0; });
}

std::pair<IntPoint, IntPoint> Obstacle::silhouette(IntPoint eye) const {
  std::pair ends{hull_.front(), hull_.front()};
  for (const IntPoint corner : hull_) {
    if (orientation(eye, ends.first, corner) < 0) ends.first = corner;
    if (orientation(eye, ends.second, corner) > 0) ends.second = corner;
  }
  return ends;
}

bool is_within(const Polygon& outline, Point place) {
  return inside(outline, place) && gap_to_sides(outline, place) > 1e-9;
}

Relief::Relief(const Board& board) {
  // Higher ground would overflow the whole numbers that lines are tested in.
  constexpr Inches kHighestBase = 60;
  for (const Piece& piece : board.pieces) {
    if (piece.traits.is_hill && piece.outline->size() > 2)
      hills_.push_back({&piece, bounds(*piece.outline), rounded(area_of(*piece.outline))});
  }
  std::ranges::sort(hills_, std::greater(), &Hill::area);
  for (Hill& hill : hills_) hill.base = std::min(kHighestBase, height_among(hill.piece->centre, hill.area));
}

Inches Relief::height_among(Point place, double least_area) const {
  Inches height = 0;
  for (const Hill& hill : hills_) {
    if (hill.area > least_area && hill.box.contains(place) && is_within(*hill.piece->outline, place))
      height = std::max(height, rounded(hill.base + hill.piece->traits.height));
  }
  return height;
}

Inches Relief::height_at(Point place) const { return height_among(place, 0); }

Inches Relief::base_of(const Piece& piece) const {
  const Hill* hill = find_in(hills_, &piece, &Hill::piece);
  return hill != nullptr ? hill->base : height_at(piece.centre);
}

Eye eye_at(const Board& board, Point place, Inches eye_height) {
  return {int_point(place), std::llround(100 * (Relief(board).height_at(rounded(place)) + eye_height))};
}

std::vector<Screen> screens_of(const Board& board, Inches eye_height) {
  constexpr Inches kCliffs = 1000;
  const Relief relief(board);
  std::vector<Screen> screens;
  for (const Piece& piece : board.pieces) {
    if (!piece.is_solid() || piece.outline->size() < 3 || piece.traits.height == 0) continue;
    const Inches top = rounded(relief.base_of(piece) + piece.traits.height);
    if (top > eye_height) screens.push_back({piece.outline, top, &piece});
  }
  if (board.coast && board.coast->is_at_sea())
    screens.push_back({Shared(rounded(Shore(*board.coast, board.table()).dry_ground())), kCliffs});
  return screens;
}

}  // namespace terrain
