#include "core/analysis/sight/obstacle.h"

#include <algorithm>
#include <utility>

namespace terrain {
namespace {

/// Andrew's monotone chain.
std::vector<Dot> hull_of(std::vector<Dot> dots) {
  std::ranges::sort(dots);
  std::vector<Dot> hull;
  for (int side = 0; side < 2; ++side) {
    const std::size_t start = hull.size();
    for (const Dot next : dots) {
      while (hull.size() > start + 1 && turn_of(hull[hull.size() - 2], hull.back(), next) <= 0) hull.pop_back();
      hull.push_back(next);
    }
    hull.pop_back();
    std::ranges::reverse(dots);
  }
  return hull;
}

bool are_opposed(std::int64_t one, std::int64_t other) { return (one < 0 && other > 0) || (one > 0 && other < 0); }

/// For three places in a line.
bool lies_between(Dot place, Dot from, Dot to) { return std::min(from, to) <= place && place <= std::max(from, to); }

}  // namespace

Obstacle::Obstacle(const Polygon& outline) {
  corners_.reserve(outline.size());
  for (const Point corner : outline) corners_.push_back(dot_at(corner));
  hull_ = hull_of(corners_);
  const Box box = bounds(outline);
  least_ = dot_at({box.left, box.top});
  most_ = dot_at({box.right, box.bottom});
}

bool Obstacle::holds_scaled(Dot place, std::int64_t scale) const {
  bool is_inside = false;
  Dot from{corners_.back().x * scale, corners_.back().y * scale};
  for (const Dot corner : corners_) {
    const Dot to{corner.x * scale, corner.y * scale};
    const std::int64_t turn = turn_of(from, to, place);
    if (turn == 0 && lies_between(place, from, to)) return false;
    if ((from.y <= place.y) != (to.y <= place.y) && (turn > 0) == (to.y > from.y)) is_inside = !is_inside;
    from = to;
  }
  return is_inside;
}

bool Obstacle::blocks(Dot from, Dot to) const {
  if (std::max(from.x, to.x) <= least_.x || std::min(from.x, to.x) >= most_.x || std::max(from.y, to.y) <= least_.y ||
      std::min(from.y, to.y) >= most_.y)
    return false;
  std::vector<Dot> touches;
  Dot last = corners_.back();
  std::int64_t last_side = turn_of(from, to, last);
  for (const Dot corner : corners_) {
    const std::int64_t side = turn_of(from, to, corner);
    if (are_opposed(side, last_side)) {
      const std::int64_t start = turn_of(last, corner, from);
      const std::int64_t end = turn_of(last, corner, to);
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
  return std::ranges::adjacent_find(
             touches, [this](Dot a, Dot b) { return holds_scaled({a.x + b.x, a.y + b.y}, 2); }) != touches.end();
}

bool Obstacle::is_near(Dot place) const {
  if (!is_in_box(place)) return false;
  Dot last = hull_.back();
  return std::ranges::all_of(hull_,
                             [&](Dot corner) { return turn_of(std::exchange(last, corner), corner, place) >= 0; });
}

std::pair<Dot, Dot> Obstacle::silhouette(Dot eye) const {
  std::pair ends{hull_.front(), hull_.front()};
  for (const Dot corner : hull_) {
    if (turn_of(eye, ends.first, corner) < 0) ends.first = corner;
    if (turn_of(eye, ends.second, corner) > 0) ends.second = corner;
  }
  return ends;
}

std::optional<Polygon> land_at_sea(const Board& board) {
  if (!board.coast || !board.coast->is_at_sea()) return std::nullopt;

  return rounded(Shore(*board.coast, board.table()).dry_ground());
}

std::vector<Obstacle> obstacles_of(const Board& board) {
  std::vector<Obstacle> obstacles;
  for (const Piece& piece : board.pieces) {
    if (!piece.blocks_sight || piece.outline->size() < 3) continue;
    if (!obstacles.emplace_back(*piece.outline).has_area()) obstacles.pop_back();
  }
  if (const std::optional<Polygon> land = land_at_sea(board)) obstacles.emplace_back(*land);
  return obstacles;
}

}  // namespace terrain
