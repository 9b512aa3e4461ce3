#include "core/rule_sets/bolt_action/route_lines.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/geometry/curve.h"
#include "core/placement/route_intersections.h"
#include "core/placement/route_shaping.h"
#include "core/rules/rules_toml.h"
#include "core/steps/roll_fact.h"

namespace terrain::bolt {
namespace {

constexpr Inches kWidth = 3;
/// Lines are sketched for the article's table, and stretched to any other.
constexpr TableSize kUsualTable{72, 48};
constexpr Inches kSquare = 12;
constexpr Inches kBend = 3.6;
constexpr Inches kSway = 0.55;
/// A road keeps this far to one side of its squares' middles, which leaves one side roomy.
constexpr Inches kRoadShift = 2.3;
/// Between the river and a junction, which the layouts put half a square from it.
constexpr Inches kJunctionRoom = 1;
constexpr int kRoadSketches = 20;
constexpr int kRiverSketches = 40;
/// Where the river meets each 8″ stretch of the edge.
constexpr std::array<Inches, 6> kRiverLanes{7.4, 12, 23.8, 24.2, 36, 40.6};

/// The main road comes first. A branch starts on a straight part of it.
std::vector<std::string_view> layout_numbered(int number) {
  constexpr std::array<std::string_view, 6> kLayouts{"A2 B2 C2 C3 D3 E3 F3",
                                                     "B1 B2 C2 D2 D3 E3 E4",
                                                     "A3 B3 C3 D3 D2 D1",
                                                     "A2 B2 C2 D2 D3 E3 F3,C2 C1",
                                                     "C4 C3 C2 D2 E2 F2,C3 B3 A3,D2 D1",
                                                     "C4 C3 C2 B2 B1,C3 D3 E3 E2 F2"};

  return number == 0 ? std::vector<std::string_view>() : split(kLayouts.at(static_cast<std::size_t>(number - 1)), ',');
}

std::vector<std::string_view> layout_of(const Plan& plan) {
  return layout_numbered(whole_number_in(plan.fact(kRoad), 0, 6));
}

void put_down(Board& board, std::string_view kind, Polyline line) {
  board.add_route(route_kind(kind), rounded(std::move(line)));
}

/// Carries an end straight on to the table's edge.
Point at_edge(Point end, Point before, TableSize table) { return table.box().nearest(end + (end - before) * 2); }

Polyline road_corners(const Board& board, std::string_view squares, const std::vector<Point>& shifts) {
  Polyline corners;
  for (const std::string_view name : split(squares, ' ')) {
    const Square square = parse_square(name).value_or(Square{});
    corners.push_back(board.box_of(square).centre() + Point{shifts.at(static_cast<std::size_t>(square.column)).x,
                                                            shifts.at(static_cast<std::size_t>(square.row)).y});
  }
  return corners;
}

/// It keeps clear of the river, and both are straight as well as square where they cross.
bool suits_river(const Polyline& road, const std::vector<Route>& rivers, TableSize table) {
  const auto is_at_bend = [&](const RouteIntersection& meeting) {
    const auto bends = [&meeting](const Polyline& line) {
      return std::ranges::any_of(clipped(line, Box{}.moved(meeting.at).grown(1.1)),
                                 [](const Polyline& part) { return tightest_bend(part) < 2 * kBend; });
    };
    return bends(road) || bends(*rivers.front().points);
  };
  return meets_well(road, kWidth, rivers, table, kJunctionRoom) &&
         (rivers.empty() || std::ranges::none_of(intersections_of(road, *rivers.front().points), is_at_bend));
}

bool try_road(Board& board, const std::vector<std::string_view>& layout, Inches shift, Chance& chance) {
  board.remove_routes(kRoad);
  std::vector<Point> shifts(static_cast<std::size_t>(board.grid.columns));
  for (Point& each : shifts)
    each = stretched({chance.coin() ? shift : -shift, chance.coin() ? shift : -shift}, kUsualTable, board.land);
  const std::vector<Route> rivers = board.routes_of(kRiver);
  Polyline main_road;

  for (const std::string_view squares : layout) {
    Polyline corners = road_corners(board, squares, shifts);
    corners.back() = at_edge(corners.back(), corners[corners.size() - 2], board.land);
    corners.front() =
        main_road.empty() ? at_edge(corners[0], corners[1], board.land) : nearest_on_line(main_road, corners[0]);
    const Polyline line = squared_up(resampled(filleted(corners, kBend), 1), rivers);
    if (!suits_river(line, rivers, board.land)) return false;
    if (main_road.empty()) main_road = line;
    put_down(board, kRoad, line);
  }
  return true;
}

/// The lanes that the river runs along on its way, each for a square's width or more.
std::vector<Inches> lanes_on_way(Inches from, Inches to, Chance& chance) {
  std::vector<Inches> lanes{from};
  const Inches midway = std::clamp(kSquare * std::round((from + to) / 2 / kSquare), kSquare, 3 * kSquare);
  if (std::abs(from - to) > 20 && chance.coin()) lanes.push_back(midway);
  if (std::abs(from - to) < 2 && chance.coin())
    lanes.push_back(from < 2 * kSquare ? midway + kSquare : midway - kSquare);
  lanes.push_back(to);
  return lanes;
}

Polyline sketched_river(TableSize table, Inches from, Inches to, Inches sway, Chance& chance) {
  // From the outermost stretches it makes for the nearest line between the rows, so as not to halve a row of squares.
  const auto inner = [](Inches lane) { return std::clamp(lane, kSquare, 3 * kSquare); };
  const std::vector<Inches> lanes = lanes_on_way(inner(from), inner(to), chance);
  Polyline corners{{0, from}};
  if (from != inner(from)) corners.push_back({kSquare * 0.9, inner(from)});
  const int last_line = to == inner(to) ? 5 : 4;
  int line = from == inner(from) ? -1 : 0;
  for (std::size_t next = 1; next < lanes.size(); ++next) {
    line = chance.from(line + 2, last_line - (next + 1 < lanes.size() ? 2 : 0));
    // A short step is taken at a slant.
    const Inches slant = std::abs(lanes[next] - lanes[next - 1]) < 8 ? 5.5 : 0;
    corners.insert(corners.end(),
                   {{(line * kSquare) - slant, lanes[next - 1]}, {(line * kSquare) + slant, lanes[next]}});
  }
  if (to != inner(to)) corners.push_back({kUsualTable.width - (kSquare * 0.9), inner(to)});
  corners.push_back({kUsualTable.width, to});
  for (Point& corner : corners) corner = stretched(corner, kUsualTable, table);
  return meandered(resampled(filleted(corners, kBend + 0.6), 1),
                   {.sway = sway, .wavelength = chance.between(20, 27), .phase = chance.between(0, 360)});
}

Polyline river_line(const Plan& plan, Inches sway, Chance& chance) {
  const auto lane = [&plan](const StepKey& key) {
    return kRiverLanes.at(static_cast<std::size_t>(whole_number_in(plan.result(key), 1, 6) - 1));
  };
  return sketched_river(plan.board.land, lane(enters_key()), lane(leaves_key()), sway, chance);
}

void sketch_river(Plan& plan, Inches sway, Chance& chance) {
  plan.board.remove_routes(kRiver);
  if (plan.fact(kRiver) != "none" && plan.is_answered(enters_key()) && plan.is_answered(leaves_key()))
    put_down(plan.board, kRiver, river_line(plan, sway, chance));
}

bool try_roads(Board& board, const std::vector<std::string_view>& layout, Chance& chance) {
  for (int sketch = 0; sketch < kRoadSketches; ++sketch) {
    if (try_road(board, layout, kRoadShift * std::min(1.0, 2.0 * (kRoadSketches - 1 - sketch) / kRoadSketches), chance))
      return true;
  }
  return false;
}

/// How far the river would go to its right, or below 0 to its left, at each of its points, to leave room for a piece
/// between it and a road that runs beside it. It gives no way towards another road.
std::vector<Inches> ways_given(const Polyline& river, const std::vector<Route>& roads, Inches square) {
  constexpr Inches kMostGiven = 2.6;
  constexpr double kSteepest = 0.42;
  const Inches wanted = kWidth + (0.62 * square);
  const Inches roomy = kWidth + (square / 5);
  std::array<std::vector<Inches>, 2> push{std::vector<Inches>(river.size()), std::vector<Inches>(river.size())};
  std::array<std::vector<Inches>, 2> leave{std::vector(river.size(), kMostGiven),
                                           std::vector(river.size(), kMostGiven)};
  for (std::size_t point = 0; point < river.size(); ++point) {
    const Point flow = river[std::min(point + 1, river.size() - 1)] - river[std::max<std::size_t>(point, 1) - 1];
    for (const std::size_t side : {0U, 1U}) {
      const Point out = heading(bearing(flow) + (side == 0 ? -90 : 90));
      Inches away = 2 * square;
      for (const Route& road : roads) {
        for (const RouteIntersection& met : intersections_of(*road.points, {river[point], river[point] + out * away}))
          away = std::min(away, distance(met.at, river[point]));
        // It stays where it is at a bridge, whose column the dice depend on.
        if (distance(nearest_on_line(*road.points, river[point]), river[point]) < 1) leave.at(side)[point] = 0;
      }
      push.at(1 - side)[point] = away > roomy ? std::max(0.0, wanted - away) : 0;
      leave.at(side)[point] = std::clamp(away - (away > roomy ? wanted : roomy), 0.0, leave.at(side)[point]);
    }
  }
  std::vector<Inches> given(river.size());
  for (const std::size_t side : {0U, 1U}) {
    for (std::size_t point = 0; point < river.size(); ++point) {
      Inches most = 0;
      Inches allowed = kMostGiven;
      for (std::size_t other = 0; other < river.size(); ++other) {
        const Inches slope =
            kSteepest * std::max(0.0, std::abs(static_cast<double>(other) - static_cast<double>(point)) - 1);
        most = std::max(most, push.at(side)[other] - slope);
        allowed = std::min(allowed, leave.at(side)[other] + slope);
      }
      given[point] += std::min(most, allowed) * (side == 0 ? -1 : 1);
    }
  }
  return given;
}

/// The river bends away from a road that would leave a square only a strip of ground, unless it would then not suit.
void give_way_to_roads(Board& board) {
  const auto river = std::ranges::find_if(board.routes, [](const Route& route) { return route.is(kRiver); });
  const std::vector<Route> roads = board.routes_of(kRoad);
  if (river == board.routes.end() || roads.empty() || board.is_fixed(kRiver)) return;
  const Polyline line = *river->points;
  const std::vector<Inches> given =
      ways_given(line, roads, std::min({kSquare, board.box_of({}).width(), board.box_of({}).height()}));
  const auto columns = [&](const Polyline& water) {
    std::vector<Square> squares;
    for (const Route& road : roads) {
      for (const RouteIntersection& met : intersections_of(*road.points, water))
        squares.push_back({0, board.square_at(rounded(met.at)).column});
    }
    return squares;
  };
  // Each end stays in the sixth of its edge that was rolled.
  const auto at_edge = [sixth = board.land.height / 6](Point end, Point moved_end) {
    const Inches top = sixth * std::floor(end.y / sixth);
    return Point{end.x, std::clamp(moved_end.y, std::min(end.y, top + 0.2), std::max(end.y, top + sixth - 0.2))};
  };
  for (const double share : {1.0, 0.7}) {
    Polyline bent = line;
    for (std::size_t point = 0; point < line.size(); ++point) {
      const Point flow = line[std::min(point + 2, line.size() - 1)] - line[std::max<std::size_t>(point, 2) - 2];
      bent[point] = line[point] + heading(bearing(flow) + 90) * (given[point] * share);
    }
    for (const bool is_start : {true, false}) {
      const Point end = is_start ? bent.front() : bent.back();
      const Point back = at_edge(is_start ? line.front() : line.back(), end) - end;
      for (std::size_t step = 0; step < 6; ++step) {
        Point& point = bent[is_start ? step : bent.size() - 1 - step];
        point = point + back * (1 - (static_cast<double>(step) / 6));
      }
    }
    Route moved_river = *river;
    moved_river.points = Shared(rounded(resampled(smooth_curve(resampled(bent, 2.2)), 1)));
    const auto suits = [&](const Route& road) { return suits_river(*road.points, {moved_river}, board.land); };
    if (std::ranges::count(given, 0.0) == std::ssize(given) || columns(*moved_river.points) != columns(line) ||
        !std::ranges::all_of(roads, suits))
      continue;
    *river = moved_river;
    return;
  }
}

}  // namespace

bool is_road_square(const Plan& plan, Square square) {
  const Box inner = plan.board.box_of(square).grown(-0.5);
  return std::ranges::any_of(plan.board.routes, [&inner](const Route& route) {
    return route.is(kRoad) &&
           std::ranges::any_of(*route.points, [&inner](Point point) { return inner.contains(point); });
  });
}

bool crosses_road(const Board& board, Point from, Point to) {
  const Box near = bounds(std::array{from, to}).grown(1);
  for (const Route& road : board.routes) {
    const Polyline& line = *road.points;
    for (std::size_t i = 1; i < line.size() && road.is(kRoad); ++i) {
      if ((near.contains(line[i]) || distance(line[i - 1], line[i]) > 1.4) &&
          intersection(from, to, line[i - 1], line[i]))
        return true;
    }
  }
  return false;
}

void lay_river(Plan& plan) {
  Chance chance = plan.chance(route_place_key(kRiver), "line");
  sketch_river(plan, kSway, chance);
  const std::vector<Route> rivers = plan.board.routes_of(kRiver);
  const auto suits = [&](const Route& road) { return suits_river(*road.points, rivers, plan.board.land); };
  const bool may_move = !plan.board.is_fixed(kRoad);
  if (may_move && !std::ranges::all_of(plan.board.routes_of(kRoad), suits)) {
    lay_road(plan);
  } else {
    give_way_to_roads(plan.board);
  }
}

void lay_road(Plan& plan) {
  // The river goes back to the course that it had before it gave way to the last road.
  const auto river = std::ranges::find_if(plan.board.routes, [](const Route& route) { return route.is(kRiver); });
  if (river != plan.board.routes.end() && plan.mirror == Mirror{} && !plan.board.is_fixed(kRiver) &&
      !plan.result(leaves_key()).empty()) {
    Chance its_own = plan.chance(route_place_key(kRiver), "line");
    river->points = Shared(rounded(river_line(plan, kSway, its_own)));
  }
  Chance chance = plan.chance(route_place_key(kRoad), "line");
  // Should no road suit the river, the river is laid again between the same two stretches, with no sway.
  for (int start = 0; !try_roads(plan.board, layout_of(plan), chance); ++start) {
    if (plan.board.is_fixed(kRiver)) {
      lay_regardless_of(kRiver, plan.board, [&] { try_roads(plan.board, layout_of(plan), chance); });
      return;
    }
    if (start == kRiverSketches) throw ChoiceError("That road cannot be laid over this river. Choose another layout.");
    sketch_river(plan, 0, chance);
  }
  give_way_to_roads(plan.board);
}

}  // namespace terrain::bolt
