#include "tests/support/slow_geometry.h"

#include <algorithm>
#include <array>
#include <boost/geometry/algorithms/correct.hpp>
#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/algorithms/intersection.hpp>
#include <boost/geometry/algorithms/within.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include "core/base/text.h"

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

/// The square inches that lie in both, by a count of points.
double shared_area(const Polygon& one, const Polygon& other) {
  constexpr int kSteps = 60;
  const Box own = bounds(one);
  const Box box = bounds(own.nearest(bounds(other).corner()), own.nearest({bounds(other).right, bounds(other).bottom}));
  const std::array rings{slow<SlowRing>(one), slow<SlowRing>(other)};
  int count = 0;
  for (int row = 0; row < kSteps; ++row) {
    for (int column = 0; column < kSteps; ++column) {
      const SlowPoint point(box.left + (box.width() * (column + 0.5) / kSteps),
                            box.top + (box.height() * (row + 0.5) / kSteps));
      count += geometry::within(point, rings[0]) && geometry::within(point, rings[1]) ? 1 : 0;
    }
  }
  return box.width() * box.height() * count / (kSteps * kSteps);
}

/// Players may put a tenth of a piece over the table's edge or the shore, and the count of points errs by a little
/// more.
std::string ground_fault_of_placed(const Piece& piece, const Board& board) {
  const auto share_in = [&piece](const Polygon& ground) {
    return shared_area(*piece.outline, ground) / shared_area(*piece.outline, *piece.outline);
  };
  if (piece.needs == Needs::Land && lies_within(piece, board.land.box())) return "";
  if (share_in(board.table().corners()) < 0.87) return "is off the table";
  const std::optional<Shore> shore = board.shore();
  if (!shore || board.table() == board.land.box()) return "";
  if (piece.needs == Needs::Land) return share_in(shore->sea()) > 0.13 ? "is wet" : "";
  return gap_between(*piece.outline, shore->sea()) > 0 ? "is dry" : "";
}

/// What players have placed may meet another piece as two walls do, or stand on a hill that stands on another.
bool only_meet(const Piece& one, const Piece& other) {
  const auto is_high_on = [](const Piece& upper, const Piece& lower) {
    return upper.hill() && lower.traits.is_hill && gap_to_point(*lower.outline, upper.centre) == 0;
  };
  return (one.is_placed() || other.is_placed()) &&
         (is_high_on(one, other) || is_high_on(other, one) || shared_area(*one.outline, *other.outline) < 0.55);
}

std::string ground_fault_of(const Piece& piece, const Board& board) {
  if (!lies_within(piece, piece.square() ? board.land.box() : board.table().grown(0.011))) return "is off the table";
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
  if (const std::string fault =
          piece.is_placed() ? ground_fault_of_placed(piece, board) : ground_fault_of(piece, board);
      !fault.empty())
    return fault;
  if (!square.contains(piece.centre)) return "has its centre outside its square";

  for (const Route& route : board.routes) {
    if (is_one_of(route.kind->id, {"road", "path"}) && (is_settlement(piece) || piece.kind == "dock")) continue;
    if (gap_to_line(*piece.outline, *route.points) < (route.width / 2) - (piece.is_placed() ? 0.12 : 0))
      return "lies on the " + route.kind->id;
  }
  for (const Piece& other : board.pieces) {
    if (piece.hill() == other.id && gap_to_point(*other.outline, piece.centre) > 0) return "is off its hill";
    const bool may_touch =
        other.id == piece.id || other.crowded || piece.hill() == other.id || other.hill() == piece.id;
    if (!may_touch && bounds(*piece.outline).touches(bounds(*other.outline)) &&
        gap_between(*piece.outline, *other.outline) == 0 && !only_meet(piece, other))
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
