#pragma once

#include <bitset>
#include <vector>

#include "core/analysis/sight/obstacle.h"

namespace terrain {

inline constexpr Inches kMeshStep = 2;

/// Points 2″ apart over the land, at each of which a model may stand. What is hidden from an eye is the union of a
/// shadow for each obstacle, and a shadow is a run of bits in each row.
class SightMesh {
 public:
  static constexpr std::size_t kMostColumns = 128;
  /// One bit for each point of a row.
  using Row = std::bitset<kMostColumns>;
  using Mask = std::vector<Row>;

  /// `first` is the point at the top left.
  SightMesh(const Board& board, Point first, Inches eye_height = kEyeHeight);

  /// The points that are inside no solid piece that is taller than a model, other than a hill.
  [[nodiscard]] const Mask& free() const { return free_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] Eye eye_at(std::size_t row, std::size_t column) const {
    return {first_ + IntPoint{kStep * static_cast<std::int64_t>(column), kStep * static_cast<std::int64_t>(row)},
            heights_[(row * columns_) + column]};
  }
  /// The columns that lie before this distance from the left edge.
  [[nodiscard]] const Row& left_of(std::int64_t x) const { return before_[first_column_from(x)]; }

  /// The free points at which the eye sees a model's eyes. They include its own.
  [[nodiscard]] Mask seen_from(Eye eye) const;

 private:
  static constexpr std::int64_t kStep = 200;

  /// The first at this distance or more, or else the count of them.
  [[nodiscard]] std::size_t first_column_from(std::int64_t x) const;
  [[nodiscard]] std::size_t first_row_from(std::int64_t y) const;
  void add_obstacle(const Screen& screen, Inches eye_height);
  void keep_within(double range, IntPoint eye, Mask& seen) const;
  void cast_shadow(std::size_t index, Eye eye, Mask& seen) const;
  /// Takes out of `seen` those of the points in `tried` that the obstacle hides.
  void try_points(const Obstacle& obstacle, Eye eye, std::size_t row, const Row& tried, Row& seen) const;

  IntPoint first_;
  std::size_t columns_;
  std::optional<Inches> range_;
  std::vector<Obstacle> obstacles_;
  /// For each obstacle, the points within its hull.
  std::vector<Mask> pockets_;
  /// For each count, that many bits from the left.
  std::vector<Row> before_;
  Mask free_;
  /// The points on hills, and the height of the eyes at every point.
  Mask raised_;
  std::vector<std::int64_t> heights_;
  std::int64_t highest_ = 0;
};

}  // namespace terrain
