#include "core/board/grid.h"

#include <fmt/format.h>

namespace terrain {

std::string size_text(Inches width, Inches height) {
  return fmt::format("{:g} × {:g}″", rounded(width), rounded(height));
}

std::string column_name(int column) { return {static_cast<char>('A' + column)}; }

std::string Square::name() const { return {static_cast<char>('A' + column), static_cast<char>('1' + row)}; }

std::optional<Square> parse_square(std::string_view name) {
  if (name.size() != 2 || name[0] < 'A' || name[0] > 'Z' || name[1] < '1' || name[1] > '9') return std::nullopt;
  return Square{.row = name[1] - '1', .column = name[0] - 'A'};
}

std::string Grid::name_of(Square square) const {
  return sectors ? std::to_string((square.row * columns) + square.column + 1) : square.name();
}

bool Grid::holds(Square square) const {
  return square.row >= 0 && square.row < rows && square.column >= 0 && square.column < columns;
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

Inches distance_from(Edge edge, Point point, TableSize table) {
  return std::array{point.y, table.height - point.y, point.x, table.width - point.x}.at(static_cast<std::size_t>(edge));
}

}  // namespace terrain
