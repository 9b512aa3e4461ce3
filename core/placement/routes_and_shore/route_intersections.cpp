#include "core/placement/routes_and_shore/route_intersections.h"

#include <algorithm>
#include <array>

#include "core/geometry/curve.h"

namespace terrain {
namespace {

constexpr Degrees kMostSquaringUp = 32;
constexpr Inches kSquaringReach = 8;
constexpr Degrees kSquareEnough = 4;
/// Dry ground between a road and a river that run side by side.
constexpr Inches kBank = 0.6;
/// A crossing likes to be this far from a road, from the table's edge and from another.
constexpr Inches kElbowRoom = 4.5;
/// The sides of one building section and of two, with their clearance.
constexpr Inches kSmallPlot = 4.4;
constexpr Inches kLongPlot = 8.4;

Degrees off_square(const RouteIntersection& meeting) {
  const Degrees turn = turn_between(meeting.direction, meeting.other_direction);
  return turn > 0 ? turn - 90 : turn + 90;
}

bool ends_keep_clear(const Polyline& ending, const Polyline& passing, Inches gap) {
  return distance(nearest_on_line(passing, ending.front()), ending.front()) >= gap &&
         distance(nearest_on_line(passing, ending.back()), ending.back()) >= gap;
}

/// The line's direction over the two segments nearest to a place, 1″ long.
Point run_near(const Polyline& line, Point place) {
  const auto nearest = std::ranges::min_element(line, {}, [place](Point each) { return squared_length(each - place); });
  const Point step = *std::min(nearest + 1, line.end() - 1) - *(nearest == line.begin() ? nearest : nearest - 1);
  return step * (1 / length(step));
}

bool meets_one_well(const Polyline& line, const Polyline& other, Inches touching, TableSize table, Inches ramp) {
  if (!ends_keep_clear(line, other, touching + ramp) || !ends_keep_clear(other, line, touching + ramp)) return false;
  const std::vector<RouteIntersection> meetings = intersections_of(line, other);
  const Box inland = table.box().grown(-touching - ramp);
  for (const RouteIntersection& meeting : meetings) {
    if (std::abs(off_square(meeting)) > kSquareEnough || !inland.contains(meeting.at)) return false;
    // Neither may turn sharply just beside the crossing.
    if (std::abs(dot(run_near(line, meeting.at), run_near(other, meeting.at))) > std::sin(radians(2 * kSquareEnough)))
      return false;
  }
  const Inches apart = touching + kBank;
  return std::ranges::none_of(runs_of(other), [&](const Run& run) {
    return std::ranges::any_of(line, [&, near = run.box.grown(apart)](Point point) {
      return near.contains(point) && distance(nearest_on_line(run.points, point), point) < apart &&
             std::ranges::none_of(
                 meetings, [&](const RouteIntersection& each) { return distance(each.at, point) < apart * 1.15; });
    });
  });
}

/// Adds the places where a segment crosses a few of another line's.
void add_intersections(Point from, Point to, std::span<const Point> other, std::vector<RouteIntersection>& meetings) {
  for (std::size_t i = 1; i < other.size(); ++i) {
    const std::optional<Point> at = intersection(from, to, other[i - 1], other[i]);
    // Lines that cross at a point of either are found twice.
    if (at && (meetings.empty() || distance(meetings.back().at, *at) >= 0.1))
      meetings.push_back({*at, bearing(to - from), bearing(other[i] - other[i - 1])});
  }
}

Inches elbow_room(const Board& board, const std::vector<Polyline>& roads, Point at) {
  Inches room =
      std::min({kElbowRoom, 2 * at.x, 2 * at.y, 2 * (board.land.width - at.x), 2 * (board.land.height - at.y)});
  for (const Polyline& road : roads) room = std::min(room, distance(nearest_on_line(road, at), at));
  for (const Crossing& other : board.crossings) room = std::min(room, distance(other.centre, at));
  return room;
}

/// True when a plot of this size can lie within `area` and off the discs of route, with its centre in `home`.
bool has_plot(const std::vector<std::pair<Point, Inches>>& discs, const Box& home, const Box& area, Point size) {
  // Routes run near the sides of squares, so the middle is tried first.
  constexpr std::array kSixths{3, 2, 4, 1, 5, 0, 6};
  const Point half = size * 0.5;
  const Box extent{-half.x, -half.y, half.x, half.y};
  const Box centres = area.room_for(extent).within(home);
  for (const int down : kSixths) {
    for (const int across : kSixths) {
      const Box plot =
          extent.moved(centres.corner() + Point{centres.width() * across / 6, centres.height() * down / 6});
      const auto reaches_plot = [&plot](const std::pair<Point, Inches>& disc) {
        return squared_length(plot.nearest(disc.first) - disc.first) < disc.second * disc.second;
      };
      if (std::ranges::none_of(discs, reaches_plot)) return true;
    }
  }
  return false;
}

bool holds_building(const Board& board, Square square, Building building) {
  const Box home = board.box_of(square);
  const Box table = board.land.box();
  constexpr std::size_t kUsualDiscs = 64;
  std::vector<std::pair<Point, Inches>> discs;
  discs.reserve(kUsualDiscs);
  for (const Route& route : board.routes) {
    const Inches radius = (route.width / 2) + 0.1;
    const Box near = home.grown((kLongPlot / 2) + radius);
    for (const Point point : *route.points) {
      if (near.contains(point)) discs.emplace_back(point, radius);
    }
  }
  return has_plot(discs, home, home, {kSmallPlot, kSmallPlot}) &&
         (building == Building::Small || has_plot(discs, home, table, {kLongPlot, kSmallPlot}) ||
          has_plot(discs, home, table, {kSmallPlot, kLongPlot}));
}

}  // namespace

std::vector<RouteIntersection> intersections_of(const Polyline& line, const Polyline& other) {
  std::vector<RouteIntersection> meetings;
  const std::vector<Run> other_runs = runs_of(other);
  for (const Run& run : runs_of(line)) {
    if (std::ranges::none_of(other_runs, [&run](const Run& each) { return each.box.touches(run.box); })) continue;
    for (std::size_t i = 1; i < run.points.size(); ++i) {
      for (const Run& each : other_runs) {
        if (each.box.touches(bounds(run.points[i - 1], run.points[i])))
          add_intersections(run.points[i - 1], run.points[i], each.points, meetings);
      }
    }
  }
  return meetings;
}

std::vector<RouteIntersection> road_crossings(const Board& board) {
  std::vector<RouteIntersection> all;
  std::vector<std::pair<const Route*, Point>> crossed;
  for (const Route& road : board.routes) {
    for (const Route& river : board.routes) {
      if (road.is_water() || !river.is_water()) continue;
      for (RouteIntersection meeting : intersections_of(*road.points, *river.points)) {
        // Roads that share a stretch share its crossing.
        const auto is_here = [&](const std::pair<const Route*, Point>& each) {
          return each.first == &river && distance(each.second, meeting.at) < 0.1;
        };
        if (std::ranges::any_of(crossed, is_here)) continue;
        crossed.emplace_back(&river, meeting.at);
        meeting.width = road.width;
        meeting.other_width = river.width;
        all.push_back(meeting);
      }
    }
  }
  return all;
}

RouteIntersection place_for_crossing(const Board& board, const Box& area) {
  LinePlace best;
  std::pair<Inches, Inches> best_merit{-1, 0};
  std::vector<Polyline> roads;
  for (const Route& route : board.routes) {
    if (route.is(kRoad)) std::ranges::move(clipped(*route.points, area.grown(kElbowRoom)), std::back_inserter(roads));
  }
  const std::vector<Route> rivers = board.routes_of(kRiver);
  for (const Route& river : rivers) {
    for (const Polyline& part : clipped(*river.points, area.grown(-0.02))) {
      const Inches whole = line_length(part);
      for (const int tenths : {5, 4, 6, 3, 7, 2, 8, 1, 9, 0, 10}) {
        const Inches walked = whole * tenths / 10;
        if (std::pair{kElbowRoom, std::min(walked, whole - walked)} <= best_merit) continue;
        const LinePlace place = place_along(part, walked);
        const std::pair merit{elbow_room(board, roads, place.at), std::min(walked, whole - walked)};
        if (merit > best_merit) {
          best_merit = merit;
          best = place;
        }
      }
    }
  }
  // The river may only graze the area's very edge.
  if (best_merit.first < 0) best.at = board.nearest_route_point(area.centre(), kRiver).value_or(Point{});
  const Inches width = rivers.empty() ? 0 : rivers.front().width;
  return {best.at, best.direction + 90, best.direction, width, width};
}

Crossing crossing_at(const RouteIntersection& meeting, StepKey key, const CrossingKind& kind) {
  return {std::move(key),      kind.id,
          kind.name,           kind.kind_name,
          rounded(meeting.at), whole_degrees(meeting.direction),
          meeting.width,       meeting.other_width,
          kind.has_landings};
}

Polyline squared_up(Polyline line, const std::vector<Route>& others) {
  for (const Route& other : others) {
    for (const RouteIntersection& meeting : intersections_of(line, *other.points)) {
      const Degrees off = off_square(meeting);
      if (std::abs(off) <= kMostSquaringUp) line = twisted(std::move(line), meeting.at, off, kSquaringReach);
    }
  }
  return line;
}

bool meets_well(const Polyline& line, Inches width, const std::vector<Route>& others, TableSize table, Inches ramp) {
  return std::ranges::all_of(others, [&](const Route& other) {
    return meets_one_well(line, *other.points, (width + other.width) / 2, table, ramp);
  });
}

bool leaves_room(const Board& board, Building building) {
  const std::vector<RouteIntersection> crossings = road_crossings(board);
  for (std::size_t i = 0; i < crossings.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (distance(crossings[i].at, crossings[j].at) < 3 * kRamp) return false;
    }
  }
  return std::ranges::all_of(board.grid.squares(),
                             [&](Square square) { return holds_building(board, square, building); });
}

}  // namespace terrain
