#include "core/analysis/sight/obstacle.h"

#include <algorithm>
#include <utility>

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

}  // namespace

Obstacle::Obstacle(const Polygon& outline) {
  corners_.reserve(outline.size());
  for (const Point corner : outline) corners_.push_back(int_point(corner));
  hull_ = hull_of(corners_);
  const Box box = bounds(outline);
  least_ = int_point({box.left, box.top});
  most_ = int_point({box.right, box.bottom});
}

bool Obstacle::holds_scaled(IntPoint place, std::int64_t scale) const {
  bool is_inside = false;
  IntPoint from{corners_.back().x * scale, corners_.back().y * scale};
  for (const IntPoint corner : corners_) {
    const IntPoint to{corner.x * scale, corner.y * scale};
    const std::int64_t turn = orientation(from, to, place);
    if (turn == 0 && lies_between(place, from, to)) return false;
    if ((from.y <= place.y) != (to.y <= place.y) && (turn > 0) == (to.y > from.y)) is_inside = !is_inside;
    from = to;
  }
  return is_inside;
}

bool Obstacle::blocks(IntPoint from, IntPoint to) const {
  if (std::max(from.x, to.x) <= least_.x || std::min(from.x, to.x) >= most_.x || std::max(from.y, to.y) <= least_.y ||
      std::min(from.y, to.y) >= most_.y)
    return false;
  std::vector<IntPoint> touches;
  IntPoint last = corners_.back();
  std::int64_t last_side = orientation(from, to, last);
  for (const IntPoint corner : corners_) {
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
  if (touches.empty()) return holds(from);
  // It crosses no side outright, so between two touches it is wholly inside or wholly not.
  touches.insert(touches.end(), {from, to});
  std::ranges::sort(touches);
  return std::ranges::adjacent_find(touches, [this](IntPoint a, IntPoint b) {
           return holds_scaled({a.x + b.x, a.y + b.y}, 2);
         }) != touches.end();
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

std::vector<Shared<Polygon>> blocking_outlines(const Board& board) {
  std::vector<Shared<Polygon>> outlines;
  for (const Piece& piece : board.pieces) {
    if (piece.blocks_sight && piece.outline->size() > 2) outlines.push_back(piece.outline);
  }
  if (board.coast && board.coast->is_at_sea())
    outlines.emplace_back(rounded(Shore(*board.coast, board.table()).dry_ground()));
  return outlines;
}

std::vector<Obstacle> obstacles_of(const Board& board) {
  std::vector<Obstacle> obstacles;
  for (const Shared<Polygon>& outline : blocking_outlines(board)) {
    if (!obstacles.emplace_back(*outline).has_area()) obstacles.pop_back();
  }
  return obstacles;
}

}  // namespace terrain
