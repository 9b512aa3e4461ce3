#include "core/rule_sets/bolt_action/route_lines.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/geometry/curve.h"
#include "core/placement/route_shaping.h"
#include "core/placement/route_sketch.h"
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
constexpr std::array<Inches, 6> kRiverLanes{7.9, 12, 23.8, 24.2, 36, 40.1};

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

/// True when the road or the river bends where the two cross.
bool crosses_at_bend(const Polyline& road, const std::vector<Route>& rivers) {
  const auto is_at_bend = [&](const RouteIntersection& meeting) {
    const auto bends = [&meeting](const Polyline& line) {
      return std::ranges::any_of(clipped(line, Box{}.moved(meeting.at).grown(1.1)),
                                 [](const Polyline& part) { return tightest_bend(part) < 2 * kBend; });
    };
    return bends(road) || bends(*rivers.front().points);
  };
  return !rivers.empty() && std::ranges::any_of(intersections_of(road, *rivers.front().points), is_at_bend);
}

/// `shifts` gives the road's distance from the middle of each column, and of each row.
bool try_road(Board& board, const std::vector<std::string_view>& layout, const std::vector<Point>& shifts,
              Chance& chance) {
  board.remove_routes(kRoad);
  const RouteLimits limits{board.routes_of(kRiver), kWidth, kJunctionRoom};
  Polyline main_road;
  for (const std::string_view squares : layout) {
    Polyline corners = road_corners(board, squares, shifts);
    corners.back() = at_edge(corners.back(), corners[corners.size() - 2], board.land);
    corners.front() =
        main_road.empty() ? at_edge(corners[0], corners[1], board.land) : nearest_on_line(main_road, corners[0]);
    const std::vector<Polyline> lines = sketch_route({{corners}}, {kBend}, board.land, chance, limits);
    if (lines.empty() || crosses_at_bend(lines.front(), limits.others)) return false;
    if (main_road.empty()) main_road = lines.front();
    board.add_route(route_kind(kRoad), lines.front());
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
  return sketch_route({{corners}}, {kBend + 0.6, {sway, sway}, {20, 27}}, table, chance).front();
}

void sketch_river(Plan& plan, Inches sway, Chance& chance) {
  plan.board.remove_routes(kRiver);
  if (plan.fact(kRiver) == "none" || !plan.is_answered(enters_key()) || !plan.is_answered(leaves_key())) return;
  const auto lane = [&plan](const StepKey& key) {
    return kRiverLanes.at(static_cast<std::size_t>(whole_number_in(plan.result(key), 1, 6) - 1));
  };
  plan.board.add_route(route_kind(kRiver),
                       sketched_river(plan.board.land, lane(enters_key()), lane(leaves_key()), sway, chance));
}

/// The columns where the road meets the river, which the rolls for its other crossings depend on.
std::vector<int> crossing_columns(const Board& board) {
  std::vector<int> columns;
  for (const RouteIntersection& met : road_crossings(board)) columns.push_back(board.square_at(rounded(met.at)).column);
  return columns;
}

/// Whether the road runs through a row or a column that has the river along one edge. `away` points from that edge.
bool is_hemmed_in(const Board& board, bool is_row, int line, Point away) {
  const Polyline river = *board.routes_of(kRiver).front().points;
  return std::ranges::any_of(board.grid.squares(), [&](Square square) {
    const Point bank = board.box_of(square).centre() - away * (kSquare / 2);
    return (is_row ? square.row : square.column) == line && board.length_in(square, kRoad) > 0 &&
           distance(nearest_on_line(river, bank), bank) < kWidth;
  });
}

/// The road draws further to its side of a row or a column, where the river runs along the other side and would leave
/// only a strip of ground between the two. It stays where that would move a crossing to another column.
void draw_back_from_river(Board& board, const std::vector<std::string_view>& layout, std::vector<Point> shifts,
                          Chance& chance) {
  if (layout.empty() || !board.has_route(kRiver)) return;
  const std::vector<int> columns = crossing_columns(board);
  for (const bool is_row : {true, false}) {
    const int lines = is_row ? board.grid.rows : board.grid.columns;
    for (int line = 0; line < lines; ++line) {
      Inches& shift =
          is_row ? shifts.at(static_cast<std::size_t>(line)).y : shifts.at(static_cast<std::size_t>(line)).x;
      const Inches was = shift;
      const Point away =
          stretched((is_row ? Point{0, 1} : Point{1, 0}) * std::copysign(1, was), kUsualTable, board.land);
      if (!is_hemmed_in(board, is_row, line, away)) continue;
      const std::vector<Route> routes = board.routes;
      for (const Inches further : {5.0, 4.5, 3.9, 3.2}) {
        shift = (away.x + away.y) * further;
        if (try_road(board, layout, shifts, chance) && crossing_columns(board) == columns) break;
        shift = was;
        board.routes = routes;
      }
    }
  }
}

bool try_roads(Board& board, const std::vector<std::string_view>& layout, Chance& chance) {
  for (int sketch = 0; sketch < kRoadSketches; ++sketch) {
    const Inches shift = kRoadShift * std::min(1.0, 2.0 * (kRoadSketches - 1 - sketch) / kRoadSketches);
    std::vector<Point> shifts(static_cast<std::size_t>(board.grid.columns));
    for (Point& each : shifts)
      each = stretched({chance.coin() ? shift : -shift, chance.coin() ? shift : -shift}, kUsualTable, board.land);
    if (!try_road(board, layout, shifts, chance)) continue;
    draw_back_from_river(board, layout, shifts, chance);
    return true;
  }
  return false;
}

}  // namespace

bool is_road_square(const Plan& plan, Square square) {
  const Box inner = plan.board.box_of(square).grown(-0.5);
  return std::ranges::any_of(plan.board.routes, [&inner](const Route& route) {
    return route.is(kRoad) &&
           std::ranges::any_of(*route.points, [&inner](Point point) { return inner.contains(point); });
  });
}

void lay_river(Plan& plan) {
  Chance chance = plan.chance(route_place_key(kRiver), "line");
  sketch_river(plan, kSway, chance);
  const std::vector<Route> rivers = plan.board.routes_of(kRiver);
  const auto suits = [&](const Route& road) {
    return meets_well(*road.points, kWidth, rivers, plan.board.land, kJunctionRoom) &&
           !crosses_at_bend(*road.points, rivers);
  };
  const bool may_move = !plan.board.is_fixed(kRoad);
  if (may_move && !std::ranges::all_of(plan.board.routes_of(kRoad), suits)) lay_road(plan);
}

void lay_road(Plan& plan) {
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
}

}  // namespace terrain::bolt
