#include "core/placement/mirror.h"

#include <algorithm>
#include <utility>

namespace terrain {
namespace {

Polyline reflected_line(Polyline points, TableSize table, Mirror mirror) {
  for (Point& point : points) point = reflected(point, table, mirror);
  return points;
}

void reflect_piece(Piece& piece, const Board& board, const RuleTables& rules, Mirror mirror) {
  const bool changes_hand = mirror.left_right != mirror.top_bottom;
  Polygon outline = reflected_line(*piece.outline, board.table, mirror);
  if (changes_hand) std::ranges::reverse(outline);
  piece.outline = Shared(std::move(outline));
  piece.centre = reflected(piece.centre, board.table, mirror);
  piece.turn = reflected(piece.turn, mirror);
  if (piece.square) piece.square = reflected(*piece.square, board.grid, mirror);
  if (piece.entrance) piece.entrance->faces = reflected(piece.entrance->faces, mirror);
  if (!changes_hand) return;
  piece.side_of_house = normalised(-piece.side_of_house);
  if (rules.type(piece.type).shape != Shape::Corner) return;
  // A corner's arms are always its top and right sides, so its mirror image is another corner, turned.
  piece.turn = normalised(piece.turn - 90);
  std::swap(piece.width, piece.depth);
}

}  // namespace

Point reflected(Point point, TableSize table, Mirror mirror) {
  return rounded(
      Point{mirror.left_right ? table.width - point.x : point.x, mirror.top_bottom ? table.height - point.y : point.y});
}

Degrees reflected(Degrees way, Mirror mirror) {
  if (mirror.left_right) way = -way;
  return normalised(mirror.top_bottom ? 180 - way : way);
}

Square reflected(Square square, Grid grid, Mirror mirror) {
  return {.row = mirror.top_bottom ? grid.rows - 1 - square.row : square.row,
          .column = mirror.left_right ? grid.columns - 1 - square.column : square.column};
}

std::string_view reflected(std::string_view side, Mirror mirror) {
  if (mirror.top_bottom && (side == "top" || side == "bottom")) return side == "top" ? "bottom" : "top";
  if (mirror.left_right && (side == "left" || side == "right")) return side == "left" ? "right" : "left";
  return side;
}

void reflect(Board& board, const RuleTables& rules, Mirror mirror) {
  for (Piece& piece : board.pieces) reflect_piece(piece, board, rules, mirror);
  for (Route& route : board.routes) {
    route.points = Shared(reflected_line(*route.points, board.table, mirror));
    route.bends = reflected_line(route.bends, board.table, mirror);
  }
  for (Crossing& crossing : board.crossings) {
    crossing.centre = reflected(crossing.centre, board.table, mirror);
    crossing.direction = reflected(crossing.direction, mirror);
  }
  for (Zone& zone : board.zones)
    zone.edge =
        *std::ranges::find(kEdges, reflected(name_of(zone.edge), mirror), [](Edge edge) { return name_of(edge); });
  for (Objective& objective : board.objectives) objective.at = reflected(objective.at, board.table, mirror);
  for (const Square square : std::exchange(board.locked_squares, {}))
    board.locked_squares.insert(reflected(square, board.grid, mirror));
}

}  // namespace terrain
