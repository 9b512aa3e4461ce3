#include "core/analysis/sight/sight_mesh.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/limits.h"

namespace terrain {
namespace {

static_assert(limits::kTableSide / kMeshStep <= SightMesh::kMostColumns);

std::size_t points_along(Inches side, Inches first) {
  return static_cast<std::size_t>(std::max(0.0, std::ceil((side - first) / kMeshStep)));
}

/// The places that are strictly clockwise of a line. Its numbers are whole, and small enough for doubles to be exact.
struct HalfPlane {
  HalfPlane(IntPoint from, IntPoint to, IntPoint first, std::int64_t step)
      : per_column(static_cast<double>((from.y - to.y) * step)),
        per_row(static_cast<double>((to.x - from.x) * step)),
        at_first(static_cast<double>(orientation(from, to, first))) {}

  /// Narrows a row's columns, from `first` up to but not including `end`, to those within it.
  void narrow(double row, double& first, double& end) const {
    const double start = at_first + (per_row * row);
    if (per_column == 0) {
      end = start > 0 ? end : 0;
      return;
    }
    // Truncation rounds down for numbers above 0, and is much quicker than std::floor.
    const double crossing = std::clamp(-start / per_column, -1.0, static_cast<double>(SightMesh::kMostColumns));
    const double below = static_cast<int>(crossing + 1) - 1;
    if (per_column > 0) first = std::max(first, below + 1);
    if (per_column < 0) end = std::min(end, below == crossing ? below : below + 1);
  }

  double per_column;
  double per_row;
  double at_first;
};

}  // namespace

SightMesh::SightMesh(const Board& board, Point first, Inches eye_height)
    : first_(int_point(first)),
      columns_(points_along(board.land.width, first.x)),
      range_(board.sight_range),
      before_(columns_ + 1),
      raised_(points_along(board.land.height, first.y)) {
  for (std::size_t column = 0; column < columns_; ++column) before_[column + 1] = Row(before_[column]).set(column);
  free_.assign(raised_.size(), before_.back());
  const Relief relief(board);
  heights_.resize(raised_.size() * columns_);
  for (std::size_t row = 0; row < raised_.size(); ++row) {
    for (std::size_t column = 0; column < columns_; ++column) {
      const Inches ground = relief.height_at(in_inches(eye_at(row, column).at));
      const std::int64_t height = heights_[(row * columns_) + column] = std::llround(100 * (ground + eye_height));
      highest_ = std::max(highest_, height);
      raised_[row][column] = ground > 0;
    }
  }
  for (const Screen& screen : screens_of(board, eye_height)) add_obstacle(screen, eye_height);
}

void SightMesh::add_obstacle(const Screen& screen, Inches eye_height) {
  Obstacle obstacle(screen);
  if (!obstacle.has_area()) return;
  Mask& pockets = pockets_.emplace_back(free_.size());
  for (std::size_t row = first_row_from(obstacle.least().y); row < first_row_from(obstacle.most().y + 1); ++row) {
    for (std::size_t column = first_column_from(obstacle.least().x); column < first_column_from(obstacle.most().x + 1);
         ++column) {
      const IntPoint at = eye_at(row, column).at;
      pockets[row][column] = obstacle.is_near(at);
      if (screen.fills_its_ground(eye_height) && pockets[row][column] && obstacle.holds(at)) free_[row].reset(column);
    }
  }
  obstacles_.push_back(std::move(obstacle));
}

std::size_t SightMesh::first_column_from(std::int64_t x) const {
  return std::min(columns_, static_cast<std::size_t>(std::max<std::int64_t>(0, x - first_.x + kStep - 1) / kStep));
}

std::size_t SightMesh::first_row_from(std::int64_t y) const {
  return std::min(free_.size(), static_cast<std::size_t>(std::max<std::int64_t>(0, y - first_.y + kStep - 1) / kStep));
}

SightMesh::Mask SightMesh::seen_from(Eye eye) const {
  Mask seen = free_;
  if (range_) keep_within(100 * *range_, eye.at, seen);
  // The quick ones go first, and leave the slow ones less to try.
  std::vector<const Obstacle*> near;
  for (std::size_t index = 0; index < obstacles_.size(); ++index) {
    if (obstacles_[index].is_near(eye.at)) {
      near.push_back(&obstacles_[index]);
    } else {
      cast_shadow(index, eye, seen);
    }
  }
  for (const Obstacle* obstacle : near) {
    for (std::size_t row = 0; row < seen.size(); ++row) try_points(*obstacle, eye, row, Row(seen[row]), seen[row]);
  }
  return seen;
}

void SightMesh::keep_within(double range, IntPoint eye, Mask& seen) const {
  for (std::size_t row = 0; row < seen.size(); ++row) {
    const auto down = static_cast<double>(first_.y + (kStep * static_cast<std::int64_t>(row)) - eye.y);
    const auto reach =
        std::abs(down) <= range ? static_cast<std::int64_t>(std::sqrt((range * range) - (down * down))) : -1;
    seen[row] &= left_of(eye.x + reach + 1) & ~left_of(eye.x - reach);
  }
}

/// An outline is all of a piece, so it lies across every ray between the two ends of its silhouette. It stops each of
/// those that has both ends below its top.
void SightMesh::cast_shadow(std::size_t index, Eye eye, Mask& seen) const {
  const Obstacle& obstacle = obstacles_[index];
  const auto [one, other] = obstacle.silhouette(eye.at);
  const std::array<HalfPlane, 3> sides{
      {{eye.at, one, first_, kStep}, {other, eye.at, first_, kStep}, {other, one, first_, kStep}}};
  const std::size_t first_row = eye.at.y <= obstacle.least().y ? first_row_from(obstacle.least().y) : 0;
  const std::size_t end_row = eye.at.y >= obstacle.most().y ? first_row_from(obstacle.most().y + 1) : seen.size();
  for (std::size_t row = first_row; row < end_row; ++row) {
    double first = 0;
    auto end = static_cast<double>(columns_);
    for (const HalfPlane& side : sides) side.narrow(static_cast<double>(row), first, end);
    const Row behind =
        first < end ? before_[static_cast<std::size_t>(end)] & ~before_[static_cast<std::size_t>(first)] : Row();
    Row unsure = pockets_[index][row];
    if (eye.height >= obstacle.top()) unsure |= behind;
    if (highest_ > obstacle.top()) unsure |= behind & raised_[row];
    seen[row] &= ~behind | unsure;
    try_points(obstacle, eye, row, unsure & seen[row], seen[row]);
  }
}

void SightMesh::try_points(const Obstacle& obstacle, Eye eye, std::size_t row, const Row& tried, Row& seen) const {
  if (tried.none()) return;
  for (std::size_t column = 0; column < columns_; ++column) {
    if (tried[column] && obstacle.blocks(eye, eye_at(row, column))) seen.reset(column);
  }
}

}  // namespace terrain
