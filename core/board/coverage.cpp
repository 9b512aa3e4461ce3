#include "core/board/coverage.h"

#include <algorithm>
#include <utility>

namespace terrain {
namespace {

/// The area between the x axis and the lower of two segments, where both span x. It is negative if they run opposite
/// ways.
double signed_area_below_both(Point from, Point to, Point other_from, Point other_to) {
  const Inches left = std::max(std::min(from.x, to.x), std::min(other_from.x, other_to.x));
  const Inches right = std::min(std::max(from.x, to.x), std::max(other_from.x, other_to.x));
  if (left >= right) return 0;
  const auto y_at = [](Inches x, Point a, Point b) { return between(a, b, (x - a.x) / (b.x - a.x)).y; };
  const Inches first = y_at(left, from, to) - y_at(left, other_from, other_to);
  const Inches last = y_at(right, from, to) - y_at(right, other_from, other_to);
  const Inches spread = std::abs(first) + std::abs(last);
  const Inches mean_apart = first * last >= 0 ? spread / 2 : ((first * first) + (last * last)) / (2 * spread);
  const Inches middle = (left + right) / 2;
  const Inches mean_lower = (y_at(middle, from, to) + y_at(middle, other_from, other_to) - mean_apart) / 2;
  return (right - left) * ((from.x < to.x) == (other_from.x < other_to.x) ? mean_lower : -mean_lower);
}

/// A polygon is a signed sum of the trapezoids below its edges, so what two share is a sum over pairs of edges.
double intersection_area(const Polygon& one, const Polygon& other) {
  if (!bounds(one).touches(bounds(other))) return 0;
  double area = 0;
  Point from = one.back();
  for (const Point to : one) {
    Point other_from = other.back();
    for (const Point other_to : other)
      area += signed_area_below_both(from, to, std::exchange(other_from, other_to), other_to);
    from = to;
  }
  return std::abs(area);
}

bool covers_ground(const Piece& piece) { return piece.kind != kScatter && !piece.hill(); }

/// The share of a piece that lies on no other which counts. Only a crowded piece can overlap, and of two such the later
/// gives way.
double share_not_overlapping(const Piece& piece, const Board& board, const std::function<bool(const Piece&)>& counts) {
  if (!piece.crowded) return 1;
  double overlap = 0;
  for (const Piece& other : board.pieces) {
    if (counts(other) && (!other.crowded || &other < &piece))
      overlap += intersection_area(*piece.outline, *other.outline);
  }
  return overlap > 0 ? std::max(0.0, 1 - (overlap / area_of(*piece.outline))) : 1;
}

}  // namespace

double coverage(const Board& board, const Box& region) {
  double area = 0;
  for (const Piece& piece : board.pieces) {
    if (covers_ground(piece))
      area += area_in(*piece.outline, region) * share_not_overlapping(piece, board, covers_ground);
  }
  return std::min(1.0, area / (region.width() * region.height()));
}

double coverage(const Board& board, const Polygon& region, const std::function<bool(const Piece&)>& counts) {
  constexpr double kLeastArea = 0.01;
  double area = 0;
  for (const Piece& piece : board.pieces) {
    if (counts(piece)) area += intersection_area(*piece.outline, region) * share_not_overlapping(piece, board, counts);
  }
  // Rounding leaves a trace of area for a piece that is only near the region.
  return area < kLeastArea ? 0 : std::min(1.0, area / area_of(region));
}

}  // namespace terrain
