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
  std::size_t all = 0;
  std::array<std::size_t, 4> by_half{};
};

/// Halves meet at the table's centre lines, and a point on one is in neither.
class Halves {
 public:
  Halves(const Mesh& mesh, TableSize table)
      : twice_(int_point({table.width, table.height})),
        left_(mesh.left_of((twice_.x + 1) / 2)),
        right_(~mesh.left_of((twice_.x / 2) + 1)) {}

  [[nodiscard]] bool holds(Half half, IntPoint place) const {
    return std::array{2 * place.y<twice_.y, 2 * place.y> twice_.y, 2 * place.x<twice_.x, 2 * place.x> twice_.x}.at(
        static_cast<std::size_t>(half));
  }

  [[nodiscard]] Sightings tally(const Mask& points) const {
    Sightings sums;
    for (std::size_t row = 0; row < points.size(); ++row) {
      const std::size_t count = points[row].count();
      sums.all += count;
      sums.by_half[0] += 2 * hundredths_to(row) < twice_.y ? count : 0;
      sums.by_half[1] += 2 * hundredths_to(row) > twice_.y ? count : 0;
      sums.by_half[2] += (points[row] & left_).count();
      sums.by_half[3] += (points[row] & right_).count();
    }
    return sums;
  }

 private:
  IntPoint twice_;
  MeshRow left_;
  MeshRow right_;
};

double share(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

int mesh_size(TableSize table) { return points_along(table.width) * points_along(table.height); }

Sight sight_of(const Board& board, const std::function<void()>& check) {
  Mesh mesh(board);
  const Halves halves(mesh, board.land);
  const Sightings free = halves.tally(mesh.free());
  Sight sight;
  std::size_t sightings = 0;
  std::array<std::size_t, 4> sheltered{};
  Mask seen;
  for (std::size_t point = 0; point < mesh.free().size() * mesh.columns(); ++point) {
    const std::size_t row = point / mesh.columns();
    if (!mesh.free()[row][point % mesh.columns()]) continue;
    if (check) check();
    const IntPoint eye = Mesh::point_at(row, point % mesh.columns());
    mesh.find_seen(eye, seen);
    const Sightings tally = halves.tally(seen);
    sightings += tally.all - 1;
    sight.points.push_back(
        {Point{static_cast<double>(eye.x), static_cast<double>(eye.y)} * 0.01, share(tally.all - 1, free.all - 1)});
    for (const Half half : kHalves) {
      const auto other = static_cast<std::size_t>(opposite(half));
      sheltered.at(static_cast<std::size_t>(half)) +=
          halves.holds(half, eye) && 2 * tally.by_half.at(other) < free.by_half.at(other) ? 1U : 0U;
    }
  }
  sight.coverage = coverage(board);
  sight.open = share(sightings, free.all * (free.all - 1));
  for (std::size_t half = 0; half < sheltered.size(); ++half)
    sight.sheltered.at(half) = share(sheltered.at(half), free.by_half.at(half));
  return sight;
}

}  // namespace terrain
