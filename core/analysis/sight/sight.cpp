#include "core/analysis/sight/sight.h"

#include <algorithm>
#include <bitset>
#include <cmath>
#include "core/analysis/sight/obstacle.h"
#include "core/base/limits.h"
#include "core/board/coverage.h"

namespace terrain {
namespace {

constexpr std::int64_t kStepInHundredths = 200;
constexpr std::size_t kMostColumns = 128;
static_assert(limits::kTableSide / kMeshStep <= kMostColumns);

/// One bit for each point of a row of the mesh.
using MeshRow = std::bitset<kMostColumns>;
using Mask = std::vector<MeshRow>;

int points_along(Inches side) { return std::max(0, static_cast<int>(std::ceil((side - 1) / kMeshStep))); }

std::int64_t hundredths_to(std::size_t index) {
  return (kStepInHundredths / 2) + (kStepInHundredths * static_cast<std::int64_t>(index));
}

/// The places that are strictly clockwise of a line. Its numbers are whole, and small enough for doubles to be exact.
struct HalfPlane {
  HalfPlane(IntPoint from, IntPoint to)
      : per_column(static_cast<double>((from.y - to.y) * kStepInHundredths)),
        per_row(static_cast<double>((to.x - from.x) * kStepInHundredths)),
        at_first(static_cast<double>(orientation(from, to, {hundredths_to(0), hundredths_to(0)}))) {}

  /// Narrows a row's columns, from `first` up to but not including `end`, to those within it.
  void narrow(double row, double& first, double& end) const {
    const double start = at_first + (per_row * row);
    if (per_column == 0) {
      end = start > 0 ? end : 0;
      return;
    }
    // Truncation rounds down for numbers above 0, and is much quicker than std::floor.
    const double crossing = std::clamp(-start / per_column, -1.0, static_cast<double>(kMostColumns));
    const double below = static_cast<int>(crossing + 1) - 1;
    if (per_column > 0) first = std::max(first, below + 1);
    if (per_column < 0) end = std::min(end, below == crossing ? below : below + 1);
  }

  double per_column;
  double per_row;
  double at_first;
};

/// What is hidden from a point is the union of a shadow for each obstacle, and a shadow is a run of bits in each row.
class Mesh {
 public:
  explicit Mesh(const Board& board)
      : columns_(static_cast<std::size_t>(points_along(board.land.width))),
        range_(board.sight_range),
        obstacles_(obstacles_of(board)),
        before_(columns_ + 1),
        pockets_(obstacles_.size()) {
    for (std::size_t column = 0; column < columns_; ++column)
      before_[column + 1] = MeshRow(before_[column]).set(column);
    free_.assign(static_cast<std::size_t>(points_along(board.land.height)), before_.back());
    for (std::size_t index = 0; index < obstacles_.size(); ++index) {
      const Obstacle& obstacle = obstacles_[index];
      for (std::size_t row = first_from(obstacle.least().y);
           row < free_.size() && hundredths_to(row) <= obstacle.most().y; ++row) {
        for (std::size_t column = first_from(obstacle.least().x);
             column < columns_ && hundredths_to(column) <= obstacle.most().x; ++column) {
          if (obstacle.holds(point_at(row, column))) {
            free_[row].reset(column);
          } else if (obstacle.is_near(point_at(row, column))) {
            pockets_[index].push_back({row, column, false});
          }
        }
      }
    }
  }

  [[nodiscard]] static IntPoint point_at(std::size_t row, std::size_t column) {
    return {hundredths_to(column), hundredths_to(row)};
  }
  [[nodiscard]] const Mask& free() const { return free_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  /// The columns that lie before this distance from the left edge.
  [[nodiscard]] const MeshRow& left_of(std::int64_t x) const { return before_[std::min(columns_, first_from(x))]; }

  /// It includes the eye's own point.
  void find_seen(IntPoint eye, Mask& seen) {
    seen = free_;
    if (range_) keep_within(100 * *range_, eye, seen);
    // The quick ones go first, and leave the slow ones less to try.
    near_.clear();
    for (std::size_t index = 0; index < obstacles_.size(); ++index) {
      if (obstacles_[index].is_near(eye)) {
        near_.push_back(&obstacles_[index]);
      } else {
        cast_shadow(obstacles_[index], pockets_[index], eye, seen);
      }
    }
    for (const Obstacle* obstacle : near_) try_every_point(*obstacle, eye, seen);
  }

 private:
  /// A point in a hollow of an outline, or on its edge.
  struct Pocket {
    std::size_t row;
    std::size_t column;
    bool was_seen;
  };

  /// The first row or column at this distance or more.
  static std::size_t first_from(std::int64_t hundredths) {
    return static_cast<std::size_t>(std::max<std::int64_t>(0, hundredths + (kStepInHundredths / 2) - 1) /
                                    kStepInHundredths);
  }

  void keep_within(double range, IntPoint eye, Mask& seen) const {
    for (std::size_t row = 0; row < seen.size(); ++row) {
      const auto down = static_cast<double>(hundredths_to(row) - eye.y);
      const auto reach =
          std::abs(down) <= range ? static_cast<std::int64_t>(std::sqrt((range * range) - (down * down))) : -1;
      seen[row] &= left_of(eye.x + reach + 1) & ~left_of(eye.x - reach);
    }
  }

  /// An outline is all of a piece, so it stops every ray between the two ends of its silhouette.
  void cast_shadow(const Obstacle& obstacle, std::vector<Pocket>& pockets, IntPoint eye, Mask& seen) const {
    for (Pocket& pocket : pockets) pocket.was_seen = seen[pocket.row][pocket.column];
    const auto [one, other] = obstacle.silhouette(eye);
    const std::array<HalfPlane, 3> sides{{{eye, one}, {other, eye}, {other, one}}};
    const std::int64_t top = std::min(one.y, other.y);
    const std::int64_t bottom = std::max(one.y, other.y);
    const std::size_t end_row = eye.y >= bottom ? std::min(seen.size(), first_from(bottom)) : seen.size();
    for (std::size_t row = eye.y <= top ? first_from(top) : 0; row < end_row; ++row) {
      double first = 0;
      auto end = static_cast<double>(columns_);
      for (const HalfPlane& side : sides) side.narrow(static_cast<double>(row), first, end);
      if (first < end) seen[row] &= before_[static_cast<std::size_t>(first)] | ~before_[static_cast<std::size_t>(end)];
    }
    for (const Pocket& pocket : pockets)
      seen[pocket.row][pocket.column] = pocket.was_seen && !obstacle.blocks(eye, point_at(pocket.row, pocket.column));
  }

  void try_every_point(const Obstacle& obstacle, IntPoint eye, Mask& seen) const {
    for (std::size_t row = 0; row < seen.size(); ++row) {
      for (std::size_t column = 0; column < columns_; ++column) {
        if (seen[row][column] && obstacle.blocks(eye, point_at(row, column))) seen[row].reset(column);
      }
    }
  }

  std::size_t columns_;
  std::optional<Inches> range_;
  std::vector<Obstacle> obstacles_;
  /// For each count, that many bits from the left.
  std::vector<MeshRow> before_;
  Mask free_;
  std::vector<std::vector<Pocket>> pockets_;
  std::vector<const Obstacle*> near_;
};

struct Sightings {
  int all = 0;
  Scores by_half;
};

/// Halves meet at the table's centre lines, and a point on one is in neither.
Sightings count_points(const Mask& points, const Mesh& mesh, IntPoint table) {
  const MeshRow left = mesh.left_of((table.x + 1) / 2);
  const MeshRow right = ~mesh.left_of((table.x / 2) + 1);
  Sightings sums;
  for (std::size_t row = 0; row < points.size(); ++row) {
    const auto count = static_cast<int>(points[row].count());
    sums.all += count;
    sums.by_half.top += 2 * hundredths_to(row) < table.y ? count : 0;
    sums.by_half.bottom += 2 * hundredths_to(row) > table.y ? count : 0;
    sums.by_half.left += static_cast<int>((points[row] & left).count());
    sums.by_half.right += static_cast<int>((points[row] & right).count());
  }
  return sums;
}

double share(double part, double whole) { return whole == 0 ? 0 : part / whole; }

}  // namespace

int mesh_size(TableSize table) { return points_along(table.width) * points_along(table.height); }

Sight sight_of(const Board& board, const std::function<void()>& check) {
  Mesh mesh(board);
  const IntPoint table = int_point({board.land.width, board.land.height});
  const Sightings free = count_points(mesh.free(), mesh, table);
  Sight sight;
  double sightings = 0;
  Scores sheltered;
  Mask seen;
  for (std::size_t point = 0; point < mesh.free().size() * mesh.columns(); ++point) {
    const std::size_t row = point / mesh.columns();
    if (!mesh.free()[row][point % mesh.columns()]) continue;
    if (check) check();
    const IntPoint eye = Mesh::point_at(row, point % mesh.columns());
    mesh.find_seen(eye, seen);
    const Sightings tally = count_points(seen, mesh, table);
    const Point at{static_cast<double>(eye.x) / 100, static_cast<double>(eye.y) / 100};
    sightings += tally.all - 1;
    sight.points.push_back({at, share(tally.all - 1, free.all - 1)});
    Scores own;
    own.add(1, at, board.land);
    for (const Half half : kHalves) {
      if (2 * tally.by_half.of(opposite(half)) < free.by_half.of(opposite(half))) sheltered.add(own.of(half), half);
    }
  }
  sight.coverage = coverage(board);
  sight.open = share(sightings, free.all * (free.all - 1.0));
  for (const Half half : kHalves)
    sight.sheltered.at(static_cast<std::size_t>(half)) = share(sheltered.of(half), free.by_half.of(half));
  return sight;
}

}  // namespace terrain
