#include "core/placement/symmetry/mirror.h"

#include <algorithm>
#include <utility>

namespace terrain {
Polyline reflected(Polyline points, TableSize table, Mirror mirror) {
  for (Point& point : points) point = reflected(point, table, mirror);
  return points;
}

void reflect(Piece& piece, const Board& board, const RuleTables& rules, Mirror mirror) {
  Polygon outline = reflected(*piece.outline, board.land, mirror);
  if (mirror.swaps_hands()) std::ranges::reverse(outline);
  piece.outline = Shared(std::move(outline));
  piece.centre = reflected(piece.centre, board.land, mirror);
  piece.turn = reflected(piece.turn, mirror);
  if (InSquare* place = piece.as<InSquare>()) place->square = reflected(place->square, board.grid, mirror);
  if (piece.entrance) piece.entrance->faces = reflected(piece.entrance->faces, mirror);
  if (!mirror.swaps_hands()) return;
  if (Attached* garden = piece.as<Attached>()) garden->side = normalised(-garden->side);
  if (rules.type(piece.type).shape != Shape::Corner) return;
  // A corner's arms are always its top and right sides, so its mirror image is another corner, turned.
  piece.turn = normalised(piece.turn - 90);
  std::swap(piece.width, piece.depth);
}

Point reflected(Point point, TableSize table, Mirror mirror) {
  return rounded(
      Point{mirror.left_right ? table.width - point.x : point.x, mirror.top_bottom ? table.height - point.y : point.y});
}

Degrees reflected(Degrees way, Mirror mirror) {
  if (mirror.left_right) way = -way;
  return normalised(mirror.top_bottom ? 180 - way : way);
}

void reflect(Board& board, const RuleTables& rules, Mirror mirror) {
  for (Piece& piece : board.pieces) reflect(piece, board, rules, mirror);
  for (Route& route : board.routes) {
    route.points = Shared(reflected(*route.points, board.land, mirror));
    route.bends = reflected(route.bends, board.land, mirror);
  }
  for (Crossing& crossing : board.crossings) {
    crossing.centre = reflected(crossing.centre, board.land, mirror);
    crossing.direction = reflected(crossing.direction, mirror);
  }
  for (Zone& zone : board.zones) {
    if (zone.shape != Zone::Shape::Outline) zone.edge = reflected(zone.edge, mirror);
    zone.outline = reflected(zone.outline, board.land, mirror);
  }
  if (board.coast) {
    Coast& coast = *board.coast;
    if (runs_across(coast.sea_edge) ? mirror.left_right : mirror.top_bottom)
      coast.shore = Shared(std::vector(coast.shore->rbegin(), coast.shore->rend()));
    coast.sea_edge = reflected(coast.sea_edge, mirror);
  }
  for (Objective& objective : board.objectives) objective.at = reflected(objective.at, board.land, mirror);
  for (const Square square : std::exchange(board.locked_squares, {}))
    board.locked_squares.insert(reflected(square, board.grid, mirror));
}

}  // namespace terrain
