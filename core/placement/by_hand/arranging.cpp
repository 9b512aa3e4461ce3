#include "core/placement/by_hand/arranging.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/placement/placer/outline.h"
#include "core/placement/symmetry/mirror.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

void shift(Piece& piece, Point by) { set_pose(piece, piece.centre + by, piece.turn); }

/// How far the piece reaches that way.
Inches reach_of(const Piece& piece, Point way) {
  return std::ranges::max(mapped(*piece.outline, [way](Point corner) { return dot(corner, way); }));
}

/// The points stretched about the piece's centre, along its own width and depth.
Polyline stretched_with(const Piece& piece, const Polyline& points, Point factors) {
  return mapped(points, [&](Point point) {
    const Point own = turned(point - piece.centre, -piece.turn);
    return piece.centre + turned(Point{own.x * factors.x, own.y * factors.y}, piece.turn);
  });
}

}  // namespace

Pieces pieces_with(const std::vector<Id>& ids, const Board& board) {
  return filtered(board.pieces, [&ids](const Piece& piece) { return is_among(piece.id, ids); });
}

Box bounds_of(const Pieces& pieces) {
  Polyline corners;
  for (const Piece& piece : pieces) corners.insert(corners.end(), piece.outline->begin(), piece.outline->end());
  return bounds(corners);
}

Point pivot_of(const Pieces& pieces) { return bounds(mapped(pieces, &Piece::centre)).centre(); }

Pieces moved(Pieces pieces, Point by, const Board& board) {
  by = rounded(board.table().room_for(bounds(mapped(pieces, &Piece::centre))).nearest(by));
  for (Piece& piece : pieces) shift(piece, by);
  return pieces;
}

Pieces turned(Pieces pieces, Degrees by) {
  const Point pivot = pivot_of(pieces);
  by = std::round(by);
  for (Piece& piece : pieces) set_pose(piece, pivot + turned(piece.centre - pivot, by), piece.turn + by);
  return pieces;
}

Pieces mirrored(Pieces pieces, Mirror mirror, const RuleTables& rules) {
  // A board is mirrored in its own middle.
  const Point pivot = pivot_of(pieces);
  Board around;
  around.land = {2 * pivot.x, 2 * pivot.y};
  for (Piece& piece : pieces) {
    const Anchor anchor = piece.anchor;
    reflect(piece, around, rules, mirror);
    piece.anchor = anchor;
  }
  return pieces;
}

Piece resized(Piece piece, Point size, const RuleTables& rules) {
  const PieceType& type = rules.type(piece.type);
  size = rounded(Box{kShortestPlacedSide, kShortestPlacedSide, kLongestPlacedSide, kLongestPlacedSide}.nearest(size));
  if (type.shape == Shape::Corner) {
    set_size(piece, type.shape, {std::max(size.x, 2 * kCornerThickness), size.y});
  } else if (how_drawn(type) == Drawn::AsLine && piece.outline->size() > 4) {
    const Inches thickness = thickness_of_strip(*piece.outline);
    const auto factor = [thickness](Inches side, Inches old) {
      return old > 2 * thickness ? std::max(thickness, side - thickness) / (old - thickness) : 1;
    };
    const Point factors{factor(size.x, piece.width), factor(size.y, piece.depth)};
    set_outline(piece, strip_along(stretched_with(piece, middle_of_strip(*piece.outline), factors), thickness));
  } else {
    piece.outline =
        Shared(rounded(stretched_with(piece, *piece.outline, {size.x / piece.width, size.y / piece.depth})));
    piece.width = size.x;
    piece.depth = size.y;
  }
  return piece;
}

Piece enlarged(const Piece& piece, double factor, const RuleTables& rules) {
  const bool is_straight_wall = how_drawn(rules.type(piece.type)) == Drawn::AsLine && piece.outline->size() == 4;
  return resized(piece, {piece.width * factor, piece.depth * (is_straight_wall ? 1 : factor)}, rules);
}

Pieces swapped(const Piece& one, const Piece& other) {
  return {with_pose(one, other.centre, one.turn), with_pose(other, one.centre, other.turn)};
}

Pieces lined_up(Pieces pieces, Edge edge) {
  const Point out = inwards_from(edge) * -1;
  const Inches furthest = std::ranges::max(mapped(pieces, [out](const Piece& piece) { return reach_of(piece, out); }));
  for (Piece& piece : pieces) shift(piece, out * (furthest - reach_of(piece, out)));
  return pieces;
}

Pieces centred(Pieces pieces, bool runs_across) {
  const Point way = runs_across ? Point{0, 1} : Point{1, 0};
  const Point middle = bounds_of(pieces).centre();
  for (Piece& piece : pieces) shift(piece, way * dot(middle - bounds(*piece.outline).centre(), way));
  return pieces;
}

Pieces spaced(Pieces pieces, bool runs_across) {
  if (pieces.size() < 3) return pieces;
  const Point way = runs_across ? Point{1, 0} : Point{0, 1};
  const auto start_of = [way](const Piece& piece) { return -reach_of(piece, way * -1); };
  std::ranges::sort(pieces, {}, [way](const Piece& piece) { return std::pair{dot(piece.centre, way), piece.id}; });
  Inches next = start_of(pieces.front());
  Inches free = reach_of(pieces.back(), way) - next;
  for (const Piece& piece : pieces) free -= reach_of(piece, way) - start_of(piece);
  for (Piece& piece : pieces) {
    shift(piece, way * (next - start_of(piece)));
    next = reach_of(piece, way) + (free / static_cast<double>(pieces.size() - 1));
  }
  return pieces;
}

Point Gauge::point_on(const Piece& piece) const {
  constexpr Degrees kSharp = 55;
  if (corner == Point{}) return piece.centre;
  const Polygon& outline = *piece.outline;
  // The half degree settles which corner is meant on a piece that lies at 45°.
  const auto furthest =
      std::ranges::max_element(outline, {}, [way = turned(corner, 0.5)](Point each) { return dot(each, way); });
  const Point before = furthest == outline.begin() ? outline.back() : *std::prev(furthest);
  const Point after = std::next(furthest) == outline.end() ? outline.front() : *std::next(furthest);
  if (std::abs(turn_between(bearing(*furthest - before), bearing(after - *furthest))) > kSharp) return *furthest;
  const Box box = bounds(outline);
  return {corner.x < 0 ? box.left : box.right, corner.y < 0 ? box.top : box.bottom};
}

Point Gauge::reading(const Piece& piece, const Board& board) const {
  const Point point = point_on(piece);
  return rounded(Point{distance_from(side, point, board.table()), distance_from(end, point, board.table())});
}

Piece Gauge::at_reading(const Piece& piece, Point wanted, const Board& board) const {
  const Point further = wanted - reading(piece, board);
  return moved({piece}, (inwards_from(side) * further.x) + (inwards_from(end) * further.y), board).front();
}

Gauge nearest_gauge(const Piece& piece, const Board& board) {
  const Point out = piece.centre - board.table().centre();
  const Edge side = out.x > 0 ? Edge::Right : Edge::Left;
  const Edge end = out.y > 0 ? Edge::Bottom : Edge::Top;
  return {side, end, (inwards_from(side) + inwards_from(end)) * -1};
}

}  // namespace terrain
