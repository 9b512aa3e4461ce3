#include "core/placement/routes_and_shore/route_sketch.h"

#include <algorithm>
#include <map>

#include "core/geometry/curve.h"

namespace terrain {
namespace {

/// A place where two lanes meet, counted along the route's main direction and across it.
struct Corner {
  int along = 0;
  int across = 0;
};

/// How the route's own directions lie on the table.
struct Bearings {
  bool runs_down = false;
  bool reversed = false;
  bool mirrored = false;
};

Bearings bearings_for(RouteShape shape, Chance& chance) {
  if (shape == RouteShape::Falling || shape == RouteShape::Rising) return {false, false, shape == RouteShape::Rising};
  if (shape == RouteShape::Diagonal) return {false, false, chance.coin()};
  Bearings bearings{.runs_down = chance.coin(), .reversed = chance.coin(), .mirrored = chance.coin()};
  if (shape == RouteShape::Across || shape == RouteShape::Down) bearings.runs_down = shape == RouteShape::Down;
  return bearings;
}

/// The lines that a course may follow, seen from the route's own direction. The first and last are the table's edges.
class Lanes {
 public:
  Lanes(Bearings bearings, std::vector<Inches> along, std::vector<Inches> across)
      : runs_down_(bearings.runs_down), along_(std::move(along)), across_(std::move(across)) {
    if (bearings.reversed) std::ranges::reverse(along_);
    if (bearings.mirrored) std::ranges::reverse(across_);
  }

  [[nodiscard]] int far_end() const { return static_cast<int>(along_.size()) - 1; }
  [[nodiscard]] int far_side() const { return static_cast<int>(across_.size()) - 1; }

  [[nodiscard]] Point at(Corner corner) const {
    const Inches along = along_.at(static_cast<std::size_t>(corner.along));
    const Inches across = across_.at(static_cast<std::size_t>(corner.across));
    return runs_down_ ? Point{across, along} : Point{along, across};
  }

  /// Every corner on the way, where each turning shares a line with the one before.
  [[nodiscard]] Branch through(const std::vector<Corner>& turnings) const {
    Corner here = turnings.front();
    Branch branch{.guides = {at(here)}, .joins = false};
    for (const Corner next : turnings) {
      while (here.along != next.along || here.across != next.across) {
        here.along += std::clamp(next.along - here.along, -1, 1);
        here.across += std::clamp(next.across - here.across, -1, 1);
        branch.guides.push_back(at(here));
      }
    }
    return branch;
  }

 private:
  bool runs_down_;
  std::vector<Inches> along_;
  std::vector<Inches> across_;
};

/// The lines between the squares, each shifted a little to one side.
std::vector<Inches> shifted_lines(Inches side, int squares, Stray stray, Chance& chance) {
  const Inches spacing = side / squares;
  std::vector<Inches> lines{0};
  for (int line = 1; line < squares; ++line) {
    const double shift = chance.between(0.05, stray != Stray::More ? 0.1 : 0.26);
    // The outermost lines lean inwards, or a corner square between two routes could not hold a large building.
    const bool leans_inwards = stray != Stray::More && (line == 1 || line == squares - 1);
    const bool shifts_on = leans_inwards ? line == 1 : chance.coin();
    lines.push_back(spacing * (line + (shifts_on ? shift : -shift)));
  }
  lines.push_back(side);
  return lines;
}

Branch straight_along(const Lanes& lanes, int lane) { return lanes.through({{0, lane}, {lanes.far_end(), lane}}); }

Branch stepped_along(const Lanes& lanes, Stray stray, Chance& chance) {
  int lane = chance.from(1, lanes.far_side() - 2);
  int step_at = chance.from(2, lanes.far_end() - 2);
  if (stray == Stray::OffMiddle) {
    // It keeps to the inner lanes, as a diagonal river passes the outermost corners.
    lane = (lanes.far_side() - 1) / 2;
    step_at = 1;
  }
  return lanes.through({{0, lane}, {step_at, lane}, {step_at, lane + 1}, {lanes.far_end(), lane + 1}});
}

/// From beside one corner of the table to beside the opposite one, by a flight of steps that the curve smooths out.
Branch diagonal_of(const Lanes& lanes, Chance& chance) {
  const Corner last{lanes.far_end() - 1, lanes.far_side() - 1};
  std::vector<Corner> steps(static_cast<std::size_t>(last.along - 1), {1, 0});
  steps.insert(steps.end(), static_cast<std::size_t>(last.across - 1), {0, 1});
  chance.shuffle(steps);
  std::vector<Corner> turnings{chance.coin() ? Corner{0, 1} : Corner{1, 0}, {1, 1}};
  for (const Corner step : steps) {
    turnings.push_back({turnings.back().along + step.along, turnings.back().across + step.across});
  }
  turnings.push_back(chance.coin() ? Corner{last.along + 1, last.across} : Corner{last.along, last.across + 1});
  return lanes.through(turnings);
}

Course confluence_of(const Lanes& lanes, Chance& chance) {
  const int lane = chance.from(2, lanes.far_side() - 1);
  const int meets_at = chance.from(1, lanes.far_end() - 2);
  const bool from_the_side = lane < 3 || meets_at < 2 || chance.coin();
  Branch tributary = from_the_side ? lanes.through({{meets_at, 0}, {meets_at, lane - 1}})
                                   : lanes.through({{0, lane - 2}, {meets_at, lane - 2}, {meets_at, lane - 1}});
  tributary.guides.push_back(between(lanes.at({meets_at, lane - 1}), lanes.at({meets_at, lane}), 0.55));
  tributary.guides.push_back(between(lanes.at({meets_at, lane}), lanes.at({meets_at + 1, lane}), 0.4));
  tributary.joins = true;
  return {straight_along(lanes, lane), tributary};
}

/// The shapes that are decided by one corner, at which they turn, fork or end.
Course course_by(RouteShape shape, const Lanes& lanes, Corner corner) {
  const Corner start{0, corner.across};
  const Corner side{corner.along, 0};
  const Branch main = straight_along(lanes, corner.across);
  switch (shape) {
    case RouteShape::DeadEnd:
      return {lanes.through({start, corner})};
    case RouteShape::Bend:
      return {lanes.through({start, corner, side})};
    case RouteShape::Crossroads:
      return {main, lanes.through({side, {corner.along, lanes.far_side()}})};
    case RouteShape::TJunction:
      return {main, {lanes.through({side, corner}).guides, true}};
    default:
      return {main};
  }
}

bool is_diagonal(RouteShape shape) {
  return shape == RouteShape::Falling || shape == RouteShape::Rising || shape == RouteShape::Diagonal;
}

Inches drawn_within(LengthRange range, Chance& chance) {
  return range.least == range.most ? range.least : chance.between(range.least, range.most);
}

}  // namespace

double lean_of(std::span<const Polyline> lines, TableSize land) {
  // A stretch counts by how much of an army's front it bars, and how far it is from the middle.
  Point lean;
  for (const Polyline& line : lines) {
    for (std::size_t point = 1; point < line.size(); ++point) {
      const Point off = between(line[point - 1], line[point], 0.5) - land.box().centre();
      lean.x +=
          std::abs(line[point].y - line[point - 1].y) / land.height * std::clamp(4 * off.x / land.width, -1.0, 1.0);
      lean.y +=
          std::abs(line[point].x - line[point - 1].x) / land.width * std::clamp(4 * off.y / land.height, -1.0, 1.0);
    }
  }
  // Armies mostly start from the long edges.
  const bool is_wide = land.width >= land.height;
  return std::max(std::abs(is_wide ? lean.y : lean.x) / 0.15, std::abs(is_wide ? lean.x : lean.y) / 0.55);
}

RouteShape route_shape_named(std::string_view word) {
  using enum RouteShape;
  static const std::map<std::string_view, RouteShape> shapes{{"across", Across},
                                                             {"east-west", Across},
                                                             {"down", Down},
                                                             {"north-south", Down},
                                                             {"northwest-southeast", Falling},
                                                             {"southwest-northeast", Rising},
                                                             {"diagonal", Diagonal},
                                                             {"bend", Bend},
                                                             {"l-shaped", Bend},
                                                             {"dog-leg", DogLeg},
                                                             {"dead-end", DeadEnd},
                                                             {"t-junction", TJunction},
                                                             {"crossroads", Crossroads},
                                                             {"confluence", Confluence}};
  return shapes.contains(word) ? shapes.at(word) : Straight;
}

Course course_through(RouteShape shape, const Waypoint& waypoint, TableSize land, Chance& chance) {
  const Point spot = waypoint.at;
  const Box table = land.box();
  const Box inner = table.grown(-waypoint.margin);
  Bearings bearings = bearings_for(shape, chance);
  if (is_diagonal(shape)) {
    const Inches from = bearings.mirrored ? inner.bottom : inner.top;
    return {{{{0, from}, spot, {land.width, land.height - from}}}};
  }
  if (shape == RouteShape::DeadEnd) {
    const Edge edge = nearest_edge(spot, table);
    bearings = {edge == Edge::Top || edge == Edge::Bottom, edge == Edge::Bottom || edge == Edge::Right, false};
  }
  std::vector<Inches> along{0, spot.x, land.width};
  std::vector<Inches> across{0, spot.y, land.height};
  if (bearings.runs_down) std::swap(along, across);
  Course course = course_by(shape, Lanes(bearings, along, across), {1, 1});
  const Inches lean = chance.between(-waypoint.lean, waypoint.lean);
  for (Branch& branch : course) {
    // Each end moves the same way round the table.
    for (Point& guide : branch.guides) {
      if (guide.y != spot.y) {
        guide.x = inner.nearest(guide + Point{guide.y < spot.y ? lean : -lean, 0}).x;
      } else if (guide.x != spot.x) {
        guide.y = inner.nearest(guide + Point{0, guide.x > spot.x ? lean : -lean}).y;
      }
    }
  }
  return course;
}

Course course_between_squares(RouteShape shape, const Board& board, Stray stray, Chance& chance) {
  const Bearings bearings = bearings_for(shape, chance);
  const auto lines = [&](bool is_down) {
    return is_down ? shifted_lines(board.land.height, board.grid.rows, stray, chance)
                   : shifted_lines(board.land.width, board.grid.columns, stray, chance);
  };
  std::vector<Inches> along = lines(bearings.runs_down);
  const Lanes lanes(bearings, std::move(along), lines(!bearings.runs_down));
  if (is_diagonal(shape)) return {diagonal_of(lanes, chance)};
  if (shape == RouteShape::Confluence) return confluence_of(lanes, chance);
  const bool may_step = shape == RouteShape::Across || shape == RouteShape::Down;
  if (shape == RouteShape::DogLeg || (may_step && chance.from(1, 5) <= 2)) return {stepped_along(lanes, stray, chance)};
  const bool has_side_arm = shape == RouteShape::Bend || shape == RouteShape::TJunction;
  const int lane = chance.from(has_side_arm ? 2 : 1, lanes.far_side() - 1);
  if (may_step) return {straight_along(lanes, lane)};
  const bool is_through_road = shape == RouteShape::TJunction || shape == RouteShape::Crossroads;
  // A diagonal river passes two of the four outermost corners, so no road ends, turns or forks at one.
  const bool is_outer_lane = lane == 1 || lane == lanes.far_side() - 1;
  const int stop = chance.from(is_through_road && !is_outer_lane ? 1 : 2, lanes.far_end() - (is_outer_lane ? 2 : 1));
  return course_by(shape, lanes, {stop, lane});
}

std::vector<Polyline> sketch_route(Course course, const RouteStyle& style, TableSize land, Chance& chance,
                                   const RouteLimits& limits) {
  std::vector<Polyline> lines;
  for (auto& [guides, joins] : course) {
    if (joins) guides.back() = nearest_on_line(lines.front(), guides.back());
    Polyline line =
        resampled(style.bend_radius > 0 ? filleted(guides, style.bend_radius) : smooth_curve(guides), style.spacing);
    for (int each = 0; each < style.meanders && style.wavelength.most > 0; ++each) {
      const Meander meander{drawn_within(style.sway, chance), drawn_within(style.wavelength, chance),
                            chance.between(0, 360)};
      line = meandered(line, meander);
    }
    line = squared_up(std::move(line), limits.others);
    for (Point& point : line) point = rounded(land.box().nearest(point));
    if (tightest_bend(line) < limits.least_radius || !meets_well(line, limits.width, limits.others, land, limits.ramp))
      return {};
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace terrain
