#pragma once

#include <vector>

#include "core/placement/placer/obstacles.h"
#include "core/plan/chance.h"

namespace terrain::terrain_cards {

inline constexpr Inches kRoadWidth = 2;

/// Finds ways for roads over a mesh of the table: round the pieces, squarely over water, and apart from each other.
class WayFinder {
 public:
  /// `chance` gives the ground some dearer and cheaper parts, so that roads wind.
  WayFinder(const Board& board, const Obstacles& pieces, Chance& chance);

  struct Way {
    /// Guides for `sketch_route`.
    Polyline points;
    /// False where the only way lies over a piece or along in water.
    bool is_clear = true;
  };

  /// True for dry ground on the table with room for a road.
  [[nodiscard]] bool is_open(Point place) const;
  [[nodiscard]] Way way(Point from, Point to) const;
  /// Later ways keep off this one, except to cross or join it.
  void keep_off(const Polyline& road);

 private:
  struct Cell {
    double cost = 1;
    bool blocked = false;
    /// The way that water in it flows, one inch long.
    std::optional<Point> flow;
  };

  [[nodiscard]] std::size_t index_at(Point place) const;
  [[nodiscard]] Point middle_of(std::size_t index) const;
  [[nodiscard]] std::vector<std::size_t> cells_in(const Box& box) const;
  [[nodiscard]] bool is_barred(std::size_t from, std::size_t to, Point way) const;
  void add_water(const Route& water);

  TableSize table_;
  int columns_;
  int rows_;
  std::vector<Cell> cells_;
};

}  // namespace terrain::terrain_cards
