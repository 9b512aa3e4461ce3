#include "core/board/grid.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/find.h"

namespace terrain {

std::string column_name(int column) { return {static_cast<char>('A' + column)}; }

std::string Grid::name_of(Square square) const {
  return has_sectors() ? std::to_string((square.row * columns) + square.column + 1) : square.name();
}

std::vector<Square> Grid::squares() const {
  std::vector<Square> all;
  all.reserve(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) all.push_back({.row = row, .column = column});
  }
  return all;
}

std::string_view name_of(Edge edge) {
  return std::array{"top", "bottom", "left", "right"}.at(static_cast<std::size_t>(edge));
}

std::optional<Edge> edge_named(std::string_view name) {
  const Edge* found = find_in(kEdges, name, [](Edge edge) { return name_of(edge); });
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

Inches distance_from(Edge edge, Point point, const Box& table) {
  return std::array{point.y - table.top, table.bottom - point.y, point.x - table.left, table.right - point.x}.at(
      static_cast<std::size_t>(edge));
}

Edge nearest_edge(Point point, const Box& table) {
  return std::ranges::min(kEdges, {}, [&](Edge edge) { return distance_from(edge, point, table); });
}

Point inwards_from(Edge edge) {
  return std::array<Point, 4>{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}}.at(static_cast<std::size_t>(edge));
}

Edge opposite(Edge edge) {
  return std::array{Edge::Bottom, Edge::Top, Edge::Right, Edge::Left}.at(static_cast<std::size_t>(edge));
}

Edge reflected(Edge edge, Mirror mirror) {
  const bool is_swapped = runs_across(edge) ? mirror.top_bottom : mirror.left_right;
  return is_swapped ? opposite(edge) : edge;
}

std::string_view name_of(Half half) { return name_of(static_cast<Edge>(half)); }

Half opposite(Half half) { return static_cast<Half>(opposite(static_cast<Edge>(half))); }

Square reflected(Square square, Grid grid, Mirror mirror) {
  return {.row = mirror.top_bottom ? grid.rows - 1 - square.row : square.row,
          .column = mirror.left_right ? grid.columns - 1 - square.column : square.column};
}

std::string_view reflected(std::string_view side, Mirror mirror) {
  const std::optional<Edge> edge = edge_named(side);
  return edge ? name_of(reflected(*edge, mirror)) : side;
}

std::vector<Square> squares_of(Half half, Grid grid) {
  std::vector<Square> squares = grid.squares();
  std::erase_if(squares, [&](Square square) { return !counts_for(half, square, grid); });
  return squares;
}

}  // namespace terrain
