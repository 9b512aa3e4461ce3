#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "core/board/board.h"

/// How far a model on a 1″ base has to walk. An inch of rough ground counts as two.
namespace terrain {

/// The walk to a place that cannot be reached.
inline constexpr Inches kNoWay = std::numeric_limits<Inches>::infinity();

/// The going on a table, in cells of about 1″. They are the same under a half turn.
class GoingMap {
 public:
  explicit GoingMap(const Board& board);

  /// A cell is a number below this. Some lie off the table, and are impassable.
  [[nodiscard]] std::size_t size() const { return going_.size(); }
  [[nodiscard]] Going going(std::size_t cell) const { return going_[cell]; }
  [[nodiscard]] Point centre_of(std::size_t cell) const;
  /// The nearest cell, for a place off the table.
  [[nodiscard]] std::size_t cell_at(Point place) const;
  /// What to add to a cell for the one below it.
  [[nodiscard]] std::size_t stride() const { return stride_; }

  /// Calls `visit` with each cell on the table whose centre is in the box, and with that centre.
  template <typename Visit>
  void for_each_cell(const Box& box, const Visit& visit) const {
    const Box cells = box.within(centres_).moved(centres_.corner() * -1);
    const int last_column = static_cast<int>(std::floor((cells.right / step_.x) + kSlack));
    for (int row = static_cast<int>(std::ceil((cells.top / step_.y) - kSlack));
         row <= (cells.bottom / step_.y) + kSlack; ++row) {
      for (int column = static_cast<int>(std::ceil((cells.left / step_.x) - kSlack)); column <= last_column; ++column)
        visit(cell_of(row, column), centres_.corner() + Point{column * step_.x, row * step_.y});
    }
  }
  /// The same for each cell whose centre is in the outline.
  template <typename Visit>
  void for_each_cell(const Polygon& outline, const Visit& visit) const {
    for (const Box& run : runs_in(outline)) for_each_cell(run, visit);
  }

 private:
  /// So many cells surround the table, so that no step from one on it leaves the list.
  static constexpr int kMargin = 2;
  static constexpr double kSlack = 1e-7;

  [[nodiscard]] std::size_t cell_of(int row, int column) const {
    return (static_cast<std::size_t>(row + kMargin) * stride_) + static_cast<std::size_t>(column + kMargin);
  }
  /// The stretches of each row's centre line that lie in the outline.
  [[nodiscard]] std::vector<Box> runs_in(const Polygon& outline) const;
  void lay_area(const Polygon& outline, Going going);
  void lay_line(std::span<const Point> line, Inches radius, Going going);

  /// The box through the centres of the outermost cells, and the size of a cell.
  Box centres_;
  Point step_;
  std::size_t stride_;
  std::vector<Going> going_;
};

/// The parts of a table within which a model can walk.
struct Regions {
  explicit Regions(const GoingMap& map);

  /// The region of each cell, from 1. An impassable cell has 0.
  std::vector<std::size_t> of_cell;
  /// How many cells each has.
  std::vector<std::size_t> sizes{0};
};

/// The centres of the cells of the land that can be stood on, but not walked to from the largest region. A nook of a
/// few square inches does not count.
Polyline cut_off_land(const GoingMap& map, const Box& land);

/// The shortest walks from anywhere in some outlines. The map must outlive it.
class Walks {
 public:
  Walks(const GoingMap& map, const std::vector<Polygon>& starts);

  [[nodiscard]] Inches to_cell(std::size_t cell) const {
    return costs_[cell] < kUnreached && costs_[cell] >= 0 ? costs_[cell] / kCostOfInch : kNoWay;
  }
  /// To a place, or to within about an inch of one where no base can stand.
  [[nodiscard]] Inches to(Point place) const;
  /// To the nearest part of an outline.
  [[nodiscard]] Inches to(const Polygon& outline) const;
  /// The way there from the start. It is empty where there is none.
  [[nodiscard]] Polyline way_to(Point place) const;

 private:
  static constexpr double kCostOfInch = 400;
  static constexpr std::int32_t kUnreached = std::numeric_limits<std::int32_t>::max();

  /// The cell by which a place is reached soonest, and the whole walk.
  [[nodiscard]] std::pair<std::size_t, Inches> approach_to(Point place) const;
  void spread(std::vector<std::uint32_t> starts);

  const GoingMap* map_;
  /// An impassable cell has -1, which no step improves on.
  std::vector<std::int32_t> costs_;
  /// The cell that each is reached from. A start has its own.
  std::vector<std::uint32_t> came_from_;
};

}  // namespace terrain
