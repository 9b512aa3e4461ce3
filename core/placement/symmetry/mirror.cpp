#include "core/placement/symmetry/mirror.h"

#include <algorithm>
#include <utility>

namespace terrain {
namespace {

constexpr Inches kSameMarkerPlace = 0.05;

}  // namespace

Point reflected(Point point, TableSize table, Mirror mirror) {
  return rounded(
      Point{mirror.left_right ? table.width - point.x : point.x, mirror.top_bottom ? table.height - point.y : point.y});
}

Degrees reflected(Degrees way, Mirror mirror) {
  if (mirror.left_right) way = -way;
  return normalised(mirror.top_bottom ? 180 - way : way);
}

Polyline reflected(Polyline points, TableSize table, Mirror mirror) {
  for (Point& point : points) point = reflected(point, table, mirror);
  return points;
}

Route reflected(Route route, TableSize table, Mirror mirror) {
  route.points = Shared(reflected(*route.points, table, mirror));
  route.bends = reflected(route.bends, table, mirror);
  return route;
}

Crossing reflected(Crossing crossing, TableSize table, Mirror mirror) {
  crossing.centre = reflected(crossing.centre, table, mirror);
  crossing.direction = reflected(crossing.direction, mirror);
  return crossing;
}

Zone reflected(Zone zone, TableSize table, Mirror mirror) {
  if (zone.shape != Zone::Shape::Outline) zone.edge = reflected(zone.edge, mirror);
  zone.outline = reflected(zone.outline, table, mirror);
  return zone;
}

Objective reflected(Objective objective, TableSize table, Mirror mirror) {
  return {std::move(objective.name), reflected(objective.at, table, mirror)};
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

void reflect(Board& board, const RuleTables& rules, Mirror mirror) {
  for (Piece& piece : board.pieces) reflect(piece, board, rules, mirror);
  for (Route& route : board.routes) route = reflected(route, board.land, mirror);
  for (Crossing& crossing : board.crossings) crossing = reflected(crossing, board.land, mirror);
  for (Zone& zone : board.zones) zone = reflected(zone, board.land, mirror);
  if (board.coast) {
    Coast& coast = *board.coast;
    if (runs_across(coast.sea_edge) ? mirror.left_right : mirror.top_bottom)
      coast.shore = Shared(std::vector(coast.shore->rbegin(), coast.shore->rend()));
    coast.sea_edge = reflected(coast.sea_edge, mirror);
  }
  for (Objective& objective : board.objectives) objective = reflected(objective, board.land, mirror);
  for (const Square square : std::exchange(board.locked_squares, {}))
    board.locked_squares.insert(reflected(square, board.grid, mirror));
}

const Piece* twin_of(const Piece& piece, const Board& board) {
  const Piece* twin = piece.twin ? board.find(*piece.twin) : nullptr;
  return twin != nullptr && twin != &piece && twin->twin == piece.id ? twin : nullptr;
}

bool coincide(const Route& one, const Route& other, Inches leeway) {
  const auto follows = [leeway](const Polyline& line, const Polyline& its) {
    return std::ranges::all_of(line,
                               [&](Point point) { return distance(nearest_on_line(its, point), point) <= leeway; });
  };
  return one.kind == other.kind && follows(*one.points, *other.points) && follows(*other.points, *one.points);
}

bool coincide(const Crossing& one, const Crossing& other) { return distance(one.centre, other.centre) < 0.1; }

bool coincide(const Zone& one, const Zone& other) {
  if (one.shape != other.shape) return false;
  if (one.shape != Zone::Shape::Outline) return one.edge == other.edge && one.depth == other.depth;
  return std::ranges::all_of(one.outline, [&other](Point corner) {
    return std::ranges::any_of(other.outline, [corner](Point its) { return distance(corner, its) < kSameMarkerPlace; });
  });
}

bool coincide(const Objective& one, const Objective& other) { return distance(one.at, other.at) < kSameMarkerPlace; }

}  // namespace terrain
