#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/placement/routes_and_shore/route_intersections.h"
#include "core/plan/chance.h"

/// Every route that the program lays is a course of guide points, which `sketch_route` turns into curves.
namespace terrain {

struct Branch {
  Polyline guides;
  /// Its last guide is moved onto the first branch.
  bool joins = false;
};

/// The main branch comes first.
using Course = std::vector<Branch>;

enum class RouteShape : std::uint8_t {
  Straight,
  Across,
  Down,
  /// From the top left to the bottom right, from the bottom left to the top right, and either.
  Falling,
  Rising,
  Diagonal,
  Bend,
  DogLeg,
  DeadEnd,
  TJunction,
  Crossroads,
  Confluence,
};

/// The shape that a rule file calls this. Any other word is `Straight`.
RouteShape route_shape_named(std::string_view word);

/// A place where a route turns, forks or ends, or that it only passes.
struct Waypoint {
  Point at;
  /// The most that an end may lie to one side of it, so that the route is not square with the table.
  Inches lean = 0;
  /// The ends keep this far from the table's corners.
  Inches margin = 0;
};

/// One of the ways for the shape to run from the table's edges through a place. A dead end comes from the nearest edge.
Course course_through(RouteShape shape, const Waypoint& waypoint, TableSize land, Chance& chance);

/// How far a course may stray from the lines between the squares. The last strays little, and takes any step near an
/// end.
enum class Stray : std::uint8_t { Little, More, OffMiddle };

/// One of the ways for the shape to run beside the lines between the board's squares.
Course course_between_squares(RouteShape shape, const Board& board, Stray stray, Chance& chance);

/// How much more water along these lines would hinder an army from one edge than one from the edge opposite. Up to 1 it
/// is even-handed.
double lean_of(std::span<const Polyline> lines, TableSize land);

/// A length that is drawn anew for each branch, unless both ends are the same.
struct LengthRange {
  Inches least = 0;
  Inches most = 0;
};

struct RouteStyle {
  /// The radius of each corner. With none, the curve is a B-spline of the guides.
  Inches bend_radius = 0;
  /// With no wavelength it does not meander.
  LengthRange sway = {};
  LengthRange wavelength = {};
  /// Between the points of the finished line.
  Inches spacing = 1;
  /// Several meanders, one on another, give bends of uneven length and depth.
  int meanders = 1;
};

/// What a sketch must keep to.
struct RouteLimits {
  /// It keeps clear of these, except to cross them at right angles.
  std::vector<Route> others;
  Inches width = 0;
  Inches ramp = kRamp;
  Inches least_radius = 0;
};

/// The line of each branch, or none at all where one breaks the limits.
std::vector<Polyline> sketch_route(Course course, const RouteStyle& style, TableSize land, Chance& chance,
                                   const RouteLimits& limits = {});

}  // namespace terrain
