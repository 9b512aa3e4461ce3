#include "core/placement/routes_and_shore/route_intersections.h"

#include <algorithm>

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

/// A line is looked at in runs of so many segments, nearly all of which one box rules out.
constexpr std::size_t kRun = 8;

std::span<const Point> run_of(const Polyline& line, std::size_t run) {
  return std::span(line).subspan(run * kRun, std::min(kRun + 1, line.size() - (run * kRun)));
}

std::vector<Box> run_boxes(const Polyline& line) {
  std::vector<Box> boxes;
  for (std::size_t run = 0; (run * kRun) + 1 < line.size(); ++run) boxes.push_back(bounds(run_of(line, run)));
  return boxes;
}

bool ends_keep_clear(const Polyline& line, const Polyline& other, Inches gap) {
  return distance(nearest_on_line(other, line.front()), line.front()) >= gap &&
         distance(nearest_on_line(other, line.back()), line.back()) >= gap;
}

bool meets_one_well(const Polyline& line, const Route& other, Inches touching, TableSize table, Inches ramp) {
  const std::vector<RouteIntersection> meetings = intersections_of(line, *other.points);
  const Box inland = table.box().grown(-touching - ramp);
  for (const RouteIntersection& meeting : meetings) {
    if (std::abs(off_square(meeting)) > kSquareEnough || !inland.contains(meeting.at)) return false;
  }
  if (!ends_keep_clear(line, *other.points, touching + ramp) ||
      !ends_keep_clear(*other.points, line, touching + ramp)) {
    return false;
  }
  const Inches apart = touching + kBank;
  const std::vector<Box> runs = run_boxes(*other.points);
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const auto runs_beside = [&, near = runs[run].grown(apart)](Point point) {
      return near.contains(point) && distance(nearest_on_line(run_of(*other.points, run), point), point) < apart &&
             std::ranges::none_of(
                 meetings, [&](const RouteIntersection& each) { return distance(each.at, point) < apart * 1.15; });
    };
    if (std::ranges::any_of(line, runs_beside)) return false;
  }
  return true;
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
  constexpr int kSteps = 6;
  const Point half = size * 0.5;
  const Box centres{std::max(home.left, area.left + half.x), std::max(home.top, area.top + half.y),
                    std::min(home.right, area.right - half.x), std::min(home.bottom, area.bottom - half.y)};
  for (int down = 0; down <= kSteps; ++down) {
    for (int across = 0; across <= kSteps; ++across) {
      const Point centre{centres.left + (centres.width() * across / kSteps),
                         centres.top + (centres.height() * down / kSteps)};
      const Box plot = Box{-half.x, -half.y, half.x, half.y}.moved(centre);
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
  std::vector<std::pair<Point, Inches>> discs;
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
  const std::vector<Box> runs = run_boxes(other);
  const auto meets_other = [&runs](const Box& box) {
    return std::ranges::any_of(runs, [&box](const Box& run) { return box.touches(run); });
  };
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (i % kRun == 1 && !meets_other(bounds(run_of(line, i / kRun)))) {
      i += kRun - 1;
      continue;
    }
    const Box reach = bounds(line[i - 1], line[i]);
    for (std::size_t run = 0; run < runs.size(); ++run) {
      if (!reach.touches(runs[run])) continue;
      for (std::size_t j = (run * kRun) + 1; j < std::min(((run + 1) * kRun) + 1, other.size()); ++j) {
        const std::optional<Point> at = intersection(line[i - 1], line[i], other[j - 1], other[j]);
        // Lines that cross at a point of either are found twice.
        if (!at || (!meetings.empty() && distance(meetings.back().at, *at) < 0.1)) continue;
        meetings.push_back({*at, bearing(line[i] - line[i - 1]), bearing(other[j] - other[j - 1])});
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
  constexpr int kTries = 10;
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
      for (int step = 0; step <= kTries; ++step) {
        const Inches walked = whole * step / kTries;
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
  return std::ranges::all_of(
      others, [&](const Route& other) { return meets_one_well(line, other, (width + other.width) / 2, table, ramp); });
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
