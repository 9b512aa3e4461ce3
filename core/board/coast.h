#pragma once

#include <string>

#include "core/base/shared.h"
#include "core/board/grid.h"

namespace terrain {

/// What the land is at the water's edge.
enum class Bank : std::uint8_t { Sand, Rock, Quay };

struct ShorePoint {
  /// From the edge of the table that the sea lies along, to the water's edge.
  Inches water = 0;
  Bank bank = Bank::Sand;

  friend bool operator==(ShorePoint, ShorePoint) = default;
};

/// A sea along one edge of the table.
struct Coast {
  /// A shore has this many points, at even steps from the left or from the top.
  static constexpr std::size_t kPoints = 97;

  /// `beach`, `bay`, `headland` or `harbour`.
  std::string shape;
  Edge sea_edge = Edge::Bottom;
  /// The strip of table beside the land that is set aside for the shore and the sea. A game at sea has none: its shore
  /// lies among the halves, by the opposite edge.
  Inches depth = 0;
  Shared<std::vector<ShorePoint>> shore;
  bool locked = false;

  [[nodiscard]] bool is_at_sea() const { return depth == 0; }

  friend bool operator==(const Coast&, const Coast&) = default;
};

/// A coast as it lies on a table. A place is measured `along` the sea's edge of the table, and `in` from that edge.
class Shore {
 public:
  Shore(const Coast& coast, const Box& table);

  [[nodiscard]] Inches length() const { return length_; }
  /// From the sea's edge of the table to the opposite one.
  [[nodiscard]] Inches breadth() const { return breadth_; }
  /// One inch from the sea towards the land.
  [[nodiscard]] Point inland() const { return inland_; }

  [[nodiscard]] Point place(Inches along, Inches in) const { return start_ + (way_ * along) + (inland_ * in); }
  [[nodiscard]] Inches along(Point place) const { return dot(place - start_, way_); }
  [[nodiscard]] Inches in(Point place) const { return dot(place - start_, inland_); }
  /// How far along one of the coast's points is.
  [[nodiscard]] Inches along_to(std::size_t point) const;

  [[nodiscard]] Inches water_at(Inches along) const;
  [[nodiscard]] Bank bank_at(Inches along) const;
  [[nodiscard]] Point waterline_at(Inches along) const { return place(along, water_at(along)); }
  /// The way out to sea, square to the shore.
  [[nodiscard]] Degrees seaward_at(Inches along) const;
  /// About how far a place is from the water's edge. It is below 0 on land.
  [[nodiscard]] Inches offshore(Point place) const;

  /// The water's edge, or the line about so far inland of it. It keeps to the table.
  [[nodiscard]] Polyline line(Inches inland = 0) const;
  /// Each unbroken stretch of the water's edge that has this bank.
  [[nodiscard]] std::vector<Polyline> stretches_of(Bank bank) const;
  /// The water, with so much of the land beside it.
  [[nodiscard]] Polygon sea(Inches inland = 0) const;
  /// What lies between the water and the opposite edge of the table.
  [[nodiscard]] Polygon dry_ground() const;

 private:
  /// How much longer the shore is here than the edge that it follows.
  [[nodiscard]] double slant_at(Inches along) const;

  Shared<std::vector<ShorePoint>> points_;
  Point start_;
  Point way_;
  Point inland_;
  Inches length_;
  Inches breadth_;
};

}  // namespace terrain
