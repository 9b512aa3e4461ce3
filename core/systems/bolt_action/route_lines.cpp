#include "core/systems/bolt_action/route_lines.h"

#include <algorithm>

#include "core/board/words.h"
#include "core/layout/curve.h"
#include "core/layout/meetings.h"

namespace terrain::bolt {
namespace {

constexpr Inches kWidth = 3;
constexpr Inches kSquare = 12;
constexpr Inches kBend = 4;
/// A road keeps this far to one side of its squares' middles, which leaves one side roomy.
constexpr Inches kRoadShift = 2.3;
constexpr int kRoadSketches = 30;
constexpr int kRiverSketches = 40;
/// The line that the river takes in each 8″ stretch of the edge.
constexpr std::array<Inches, 6> kRiverLanes{6.8, 12, 23.2, 24.8, 36, 41.2};

/// The main road comes first. A branch starts on it.
std::vector<std::string_view> layout_of(const Plan& plan) {
  constexpr std::array<std::string_view, 6> kLayouts{"A2 B2 C2 C3 D3 E3 F3",
                                                     "B1 B2 C2 D2 D3 E3 E4",
                                                     "A3 B3 C3 D3 D2 D1",
                                                     "A2 B2 C2 D2 D3 E3 F3,C2 C1",
                                                     "A3 B3 C3 C2 D2 E2 F2,C3 C4,D2 D1",
                                                     "C4 C3 C2 B2 B1,C3 D3 E3 E2 F2"};
  const int number = whole_number_in(plan.fact(kRoad), 0, 6);
  return number == 0 ? std::vector<std::string_view>() : split(kLayouts.at(static_cast<std::size_t>(number - 1)), ',');
}

void take_up(Board& board, std::string_view kind) {
  std::erase_if(board.routes, [kind](const Route& route) { return route.kind == kind; });
}

void put_down(Board& board, std::string_view kind, Polyline line) {
  board.routes.push_back({board.unused_id(), std::string(kind), kWidth, Shared(rounded(std::move(line))), ""});
}

/// Carries an end straight on to the table's edge.
Point at_edge(Point end, Point before, Table table) { return table.box().nearest(end + (end - before) * 2); }

Polyline road_corners(const Board& board, std::string_view squares, const std::vector<Point>& shifts) {
  Polyline corners;
  for (const std::string_view name : split(squares, ' ')) {
    const Square square = parse_square(name).value_or(Square{});
    corners.push_back(board.box_of(square).centre() + Point{shifts.at(static_cast<std::size_t>(square.column)).x,
                                                            shifts.at(static_cast<std::size_t>(square.row)).y});
  }
  return corners;
}

/// A branch leaves a straight road where it is, and a bend where the bend ends.
Point branch_start(const Polyline& main_road, const Polyline& branch) {
  const Point before = between(branch[0], branch[1], -kBend / distance(branch[0], branch[1]));
  const bool leaves_bend = distance(nearest_on_line(main_road, branch[0]), branch[0]) > 1;
  return nearest_on_line(main_road, leaves_bend ? before : branch[0]);
}

bool try_road(Board& board, const std::vector<std::string_view>& layout, Inches shift, Chance& chance) {
  take_up(board, kRoad);
  std::vector<Point> shifts(static_cast<std::size_t>(board.grid.columns));
  for (Point& each : shifts) each = {chance.coin() ? shift : -shift, chance.coin() ? shift : -shift};
  const std::vector<Route> rivers = board.routes_of(kRiver);
  Polyline main_road;
  bool suits = true;
  for (const std::string_view squares : layout) {
    Polyline corners = road_corners(board, squares, shifts);
    corners.back() = at_edge(corners.back(), corners[corners.size() - 2], board.table);
    corners.front() =
        main_road.empty() ? at_edge(corners[0], corners[1], board.table) : branch_start(main_road, corners);
    const Polyline line = squared_up(resampled(filleted(corners, kBend), 1), rivers);
    suits = suits && meets_well(line, kWidth, rivers, board.table);
    if (main_road.empty()) main_road = line;
    put_down(board, kRoad, line);
  }
  return suits;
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

Polyline sketched_river(Table table, Inches from, Inches to, Inches sway, Chance& chance) {
  const std::vector<Inches> lanes = lanes_on_way(from, to, chance);
  Polyline corners{{0, from}};
  int line = 0;
  for (std::size_t next = 1; next < lanes.size(); ++next) {
    line = chance.from(line == 0 ? 1 : line + 2, next + 1 < lanes.size() ? 3 : 5);
    // A short step is taken at a slant.
    const Inches slant = std::abs(lanes[next] - lanes[next - 1]) < 8 ? 5.5 : 0;
    corners.insert(corners.end(),
                   {{(line * kSquare) - slant, lanes[next - 1]}, {(line * kSquare) + slant, lanes[next]}});
  }
  corners.push_back({table.width, to});
  return meandered(resampled(filleted(corners, 5.4), 1),
                   {.sway = sway, .wavelength = chance.between(20, 27), .phase = chance.between(0, 360)});
}

void sketch_river(Plan& plan, Inches sway, Chance& chance) {
  take_up(plan.board, kRiver);
  if (plan.fact(kRiver) == "none" || !plan.is_answered(kEntersKey) || !plan.is_answered(kLeavesKey)) return;
  const auto lane = [&plan](std::string_view key) {
    return kRiverLanes.at(static_cast<std::size_t>(whole_number_in(plan.result(key), 1, 6) - 1));
  };
  put_down(plan.board, kRiver, sketched_river(plan.board.table, lane(kEntersKey), lane(kLeavesKey), sway, chance));
}

bool try_roads(Plan& plan, Chance& chance) {
  const std::vector<std::string_view> layout = layout_of(plan);
  for (int sketch = 0; sketch < kRoadSketches; ++sketch) {
    if (try_road(plan.board, layout, kRoadShift * std::min(1.0, 2.0 * (kRoadSketches - 1 - sketch) / kRoadSketches),
                 chance))
      return true;
  }
  return false;
}

}  // namespace

bool is_road_square(const Plan& plan, Square square) {
  return std::ranges::any_of(layout_of(plan), [name = square.name()](std::string_view squares) {
    return squares.find(name) != std::string_view::npos;
  });
}

void lay_river(Plan& plan) {
  Chance chance = plan.chance("river/place", "line");
  sketch_river(plan, 0.6, chance);
  const std::vector<Route> rivers = plan.board.routes_of(kRiver);
  const auto suits = [&](const Route& road) { return meets_well(*road.points, kWidth, rivers, plan.board.table); };
  if (!std::ranges::all_of(plan.board.routes_of(kRoad), suits)) lay_road(plan);
}

void lay_road(Plan& plan) {
  Chance chance = plan.chance("road/place", "line");
  // Only where no road suits the river is the river laid again, between the same two stretches.
  for (int sketch = 0; !try_roads(plan, chance) && sketch < kRiverSketches; ++sketch) sketch_river(plan, 0.3, chance);
}

}  // namespace terrain::bolt
