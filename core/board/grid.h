#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <array>
#include <cstdint>
#include "core/geometry/polygon.h"

namespace terrain {

struct TableSize {
  Inches width = 0;
  Inches height = 0;

  [[nodiscard]] Box box() const { return {0, 0, width, height}; }
  friend bool operator==(TableSize, TableSize) = default;
};

/// The place on a table of another size that corresponds to this one.
inline Point stretched(Point place, TableSize from, TableSize to) {
  return from == to ? place : Point{place.x * to.width / from.width, place.y * to.height / from.height};
}

enum class Edge : std::uint8_t { Top, Bottom, Left, Right };
inline constexpr std::array kEdges{Edge::Top, Edge::Bottom, Edge::Left, Edge::Right};

/// "top".
std::string_view name_of(Edge edge);
Inches distance_from(Edge edge, Point point, TableSize table);

/// "48 × 36″".
std::string size_text(Inches width, Inches height);

/// Counted from 0. Squares sort in reading order.
struct Square {
  int row = 0;
  int column = 0;

  /// "C2".
  [[nodiscard]] std::string name() const;
  friend std::strong_ordering operator<=>(Square, Square) = default;
};

std::string column_name(int column);
std::optional<Square> parse_square(std::string_view name);

struct Grid {
  int columns = 0;
  int rows = 0;
  /// Sectors are numbered and hold cards, while the pieces in them lie loose.
  bool sectors = false;

  [[nodiscard]] bool has_squares() const { return columns > 0 && !sectors; }
  /// "C2", or a sector's number.
  [[nodiscard]] std::string name_of(Square square) const;
  [[nodiscard]] bool holds(Square square) const;
  /// In reading order.
  [[nodiscard]] std::vector<Square> squares() const;
  friend bool operator==(Grid, Grid) = default;
};

}  // namespace terrain
