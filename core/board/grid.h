#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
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
std::optional<Edge> edge_named(std::string_view name);
Inches distance_from(Edge edge, Point point, const Box& table);
/// True for the top and the bottom.
inline bool runs_across(Edge edge) { return edge == Edge::Top || edge == Edge::Bottom; }
Edge nearest_edge(Point point, const Box& table);
/// One inch from the edge towards the opposite one.
Point inwards_from(Edge edge);
Edge opposite(Edge edge);

/// Counted from 0. Squares sort in reading order.
struct Square {
  int row = 0;
  int column = 0;

  /// "C2".
  [[nodiscard]] std::string name() const { return {letter(), digit()}; }
  [[nodiscard]] char letter() const { return static_cast<char>('A' + column); }
  [[nodiscard]] char digit() const { return static_cast<char>('1' + row); }
  friend std::strong_ordering operator<=>(Square, Square) = default;
};

std::string column_name(int column);
constexpr std::optional<Square> parse_square(std::string_view name) {
  if (name.size() != 2 || name[0] < 'A' || name[0] > 'Z' || name[1] < '1' || name[1] > '9') return std::nullopt;
  return Square{.row = name[1] - '1', .column = name[0] - 'A'};
}

struct Grid {
  enum class Type : std::uint8_t {
    /// Pieces lie anywhere. There are no columns and no rows.
    None,
    /// Each square is dealt a card, and its pieces score in it.
    Squares,
    /// Sectors are numbered and hold cards, while the pieces in them lie loose.
    Sectors,
    /// Squares are drawn and named, while the pieces in them lie loose and score by their centres.
    Lines,
  };

  Type type = Type::None;
  int columns = 0;
  int rows = 0;

  [[nodiscard]] bool exists() const { return type != Type::None; }
  [[nodiscard]] bool has_squares() const { return type == Type::Squares; }
  [[nodiscard]] bool has_sectors() const { return type == Type::Sectors; }
  [[nodiscard]] bool has_named_squares() const { return type == Type::Squares || type == Type::Lines; }
  /// True where each square or sector has one card, which decides what is in it.
  [[nodiscard]] bool has_card_for_each() const { return type == Type::Squares || type == Type::Sectors; }
  /// "C2", or a sector's number.
  [[nodiscard]] std::string name_of(Square square) const;
  [[nodiscard]] bool holds(Square square) const {
    return square.row >= 0 && square.row < rows && square.column >= 0 && square.column < columns;
  }
  /// In reading order.
  [[nodiscard]] std::vector<Square> squares() const;
  friend bool operator==(Grid, Grid) = default;
};

/// Each is by the edge of its name, and they are in the same order.
enum class Half : std::uint8_t { Top, Bottom, Left, Right };
inline constexpr std::array kHalves{Half::Top, Half::Bottom, Half::Left, Half::Right};

/// "top".
std::string_view name_of(Half half);
Half opposite(Half half);
/// A centre column belongs to neither the left half nor the right.
constexpr bool counts_for(Half half, Square square, Grid grid) {
  const bool by_rows = half == Half::Top || half == Half::Bottom;
  const int place = by_rows ? square.row : square.column;
  const int count = by_rows ? grid.rows : grid.columns;
  return half == Half::Top || half == Half::Left ? place < count / 2 : place >= (count + 1) / 2;
}
/// The squares that count for the half, in reading order.
std::vector<Square> squares_of(Half half, Grid grid);

/// Which ways a board is mirrored. Both together are a half turn.
struct Mirror {
  bool left_right = false;
  bool top_bottom = false;

  /// True where a walker's left and right change places, as they do not in a half turn.
  [[nodiscard]] bool swaps_hands() const { return left_right != top_bottom; }
  friend bool operator==(Mirror, Mirror) = default;
};

inline constexpr Mirror kHalfTurn{true, true};

Square reflected(Square square, Grid grid, Mirror mirror);
/// `top` for `bottom` and so on, where the mirror swaps them. Any other word stays as it is.
std::string_view reflected(std::string_view side, Mirror mirror);
Edge reflected(Edge edge, Mirror mirror);

}  // namespace terrain
