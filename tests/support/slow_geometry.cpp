#include "tests/support/slow_geometry.h"

#include <algorithm>
#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/algorithms/intersection.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/strategies/strategies.hpp>

namespace terrain::test {
namespace {

namespace geometry = boost::geometry;
using SlowPoint = geometry::model::point<double, 2, geometry::cs::cartesian>;
using SlowLine = geometry::model::linestring<SlowPoint>;
using SlowRing = geometry::model::ring<SlowPoint>;
using SlowSegment = geometry::model::segment<SlowPoint>;

SlowPoint slow(Point point) { return {point.x, point.y}; }

template <typename Shape>
Shape slow(const std::vector<Point>& points) {
  Shape shape;
  for (const Point point : points) shape.push_back(slow(point));
  geometry::correct(shape);
  return shape;
}

bool is_settlement(const Piece& piece) { return piece.kind == "village" || piece.kind == "town"; }

bool lies_within(const Piece& piece, const Box& box) {
  return std::ranges::all_of(*piece.outline, [&box](Point corner) { return box.contains(corner); });
}

std::string waterside_fault_of(const Piece& piece, const Board& board) {
  const std::optional<Shore> shore = board.shore();
  if (!shore || (piece.needs == Needs::Land && board.table() == board.land.box())) return "";
  const bool is_wet = gap_between(*piece.outline, shore->sea()) == 0;
  const bool is_ashore = gap_between(*piece.outline, shore->dry_ground()) == 0;
  if (is_wet != (piece.needs != Needs::Land)) return is_wet ? "is wet" : "is dry";
  if (piece.needs == Needs::Water && is_ashore) return "is aground";
  return piece.needs == Needs::Shore && !is_ashore ? "is adrift" : "";
}

std::string fault_of(const Piece& piece, const Board& board) {
  const Box square = piece.square() ? board.box_of(piece.square().value_or(Square{})) : board.table();
  if (!lies_within(piece, piece.square() ? board.land.box() : board.table().grown(0.011))) return "is off the table";
  if (const std::string fault = waterside_fault_of(piece, board); !fault.empty()) return fault;
  if (!square.contains(piece.centre)) return "has its centre outside its square";

  for (const Route& route : board.routes) {
    if (route.kind->id == "road" && (is_settlement(piece) || piece.kind == "dock")) continue;
    if (gap_to_line(*piece.outline, *route.points) < route.width / 2) return "lies on the " + route.kind->id;
  }
  for (const Piece& other : board.pieces) {
    if (piece.hill() == other.id && gap_to_point(*other.outline, piece.centre) > 0) return "is off its hill";
    const bool may_touch =
        other.id == piece.id || other.crowded || piece.hill() == other.id || other.hill() == piece.id;
    if (!may_touch && bounds(*piece.outline).touches(bounds(*other.outline)) &&
        gap_between(*piece.outline, *other.outline) == 0)
      return "lies on " + other.name;
  }
  return "";
}

}  // namespace

Inches gap_between(const Polygon& a, const Polygon& b) {
  return geometry::distance(slow<SlowRing>(a), slow<SlowRing>(b));
}
Inches gap_to_line(const Polygon& polygon, const Polyline& line) {
  return geometry::distance(slow<SlowLine>(line), slow<SlowRing>(polygon));
}
Inches gap_to_point(const Polygon& polygon, Point point) {
  return geometry::distance(slow(point), slow<SlowRing>(polygon));
}
Inches line_gap_to_point(const Polyline& line, Point point) {
  return geometry::distance(slow(point), slow<SlowLine>(line));
}

std::vector<Point> crossing_points(const Polyline& a, const Polyline& b) {
  std::vector<Point> points;
  for (std::size_t i = 1; i < a.size(); ++i) {
    for (std::size_t j = 1; j < b.size(); ++j) {
      std::vector<SlowPoint> found;
      geometry::intersection(SlowSegment(slow(a[i - 1]), slow(a[i])), SlowSegment(slow(b[j - 1]), slow(b[j])), found);
      for (const SlowPoint& each : found) {
        const Point point{each.get<0>(), each.get<1>()};
        if (points.empty() || distance(points.back(), point) > 0.01) points.push_back(point);
      }
    }
  }
  return points;
}

double slow_area(const Polygon& polygon) { return geometry::area(slow<SlowRing>(polygon)); }

Inches length_inside(const Polyline& line, const Box& box) {
  constexpr int kSlices = 100;
  Inches total = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    for (int slice = 0; slice < kSlices && box.grown(2).contains(line[i]); ++slice) {
      if (box.contains(between(line[i - 1], line[i], (slice + 0.5) / kSlices)))
        total += distance(line[i - 1], line[i]) / kSlices;
    }
  }
  return total;
}

std::vector<std::string> layout_faults(const Board& board) {
  std::vector<std::string> faults;
  for (const Piece& piece : board.pieces) {
    const std::string fault = piece.crowded ? "" : fault_of(piece, board);
    if (!fault.empty()) faults.push_back(piece.name + " at " + piece.square().value_or(Square{}).name() + " " + fault);
  }
  return faults;
}

}  // namespace terrain::test
