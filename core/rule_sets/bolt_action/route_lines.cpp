#include "core/rule_sets/bolt_action/route_lines.h"

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/geometry/curve.h"
#include "core/placement/routes_and_shore/route_sketch.h"
#include "core/rules/catalogue.h"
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
std::vector<std::string_view> layout_of(const Plan& plan) {
  constexpr std::array<std::string_view, 6> kLayouts{"A2 B2 C2 C3 D3 E3 F3",
                                                     "B1 B2 C2 D2 D3 E3 E4",
                                                     "A3 B3 C3 D3 D2 D1",
                                                     "A2 B2 C2 D2 D3 E3 F3,C2 C1",
                                                     "C4 C3 C2 D2 E2 F2,C3 B3 A3,D2 D1",
                                                     "C4 C3 C2 B2 B1,C3 D3 E3 E2 F2"};
  const auto number = static_cast<std::size_t>(whole_number_in(plan.fact(kRoad), 0, 6));
  return number == 0 ? std::vector<std::string_view>() : split(kLayouts.at(number - 1), ',');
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

Polyline river_corners(TableSize table, Inches from, Inches to, Chance& chance) {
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
  return corners;
}

/// It takes the most even-handed of so many ways between its two ends.
void sketch_river(Plan& plan, Inches sway, int ways, Chance& chance) {
  plan.board.remove_routes(kRiver);
  if (plan.fact(kRiver) == "none" || !plan.is_answered(enters_key()) || !plan.is_answered(leaves_key())) return;
  const auto lane = [&plan](const StepKey& key) {
    return kRiverLanes.at(static_cast<std::size_t>(whole_number_in(plan.result(key), 1, 6) - 1));
  };
  const TableSize land = plan.board.land;
  Polyline corners;
  double least = std::numeric_limits<double>::max();
  for (int way = 0; way < ways; ++way) {
    const std::array tried{river_corners(land, lane(enters_key()), lane(leaves_key()), chance)};
    // Each bend takes room from a square.
    const double cost = std::max(2.0, lean_of(tried, land)) + (0.5 * static_cast<double>(tried.front().size()));
    if (cost < least) corners = tried.front();
    least = std::min(least, cost);
  }
  plan.board.add_route(route_kind(kRiver),
                       sketch_route({{corners}}, {kBend + 0.6, {sway, sway}, {20, 27}}, land, chance).front());
}

/// What the rolls depend on: the columns where the road meets the river, and the squares that it touches and runs
/// through.
std::vector<int> road_signature(const Board& board) {
  std::vector<int> figures;
  for (const RouteIntersection& met : road_crossings(board)) figures.push_back(board.square_at(rounded(met.at)).column);
  for (const Square square : board.grid.squares())
    figures.push_back(board.length_in(square, kRoad) > 0 ? 1 + static_cast<int>(is_road_square(board, square)) : 0);
  return figures;
}

/// Lays a layout's road so that it suits these rivers.
class RoadLayer {
 public:
  RoadLayer(Plan& plan, std::vector<Route> rivers, Chance& chance)
      : board_(plan.board),
        layout_(layout_of(plan)),
        limits_{std::move(rivers), kWidth, kJunctionRoom},
        chance_(chance) {}

  bool lay() {
    for (int sketch = 0; sketch < kRoadSketches; ++sketch) {
      const Inches shift = kRoadShift * std::min(1.0, 2.0 * (kRoadSketches - 1 - sketch) / kRoadSketches);
      for (Point& each : shifts_)
        each = stretched({chance_.coin() ? shift : -shift, chance_.coin() ? shift : -shift}, kUsualTable, board_.land);
      if (!try_shifts()) continue;
      for (int row = 0; row < board_.grid.rows; ++row) draw_back(true, row);
      for (int column = 0; column < board_.grid.columns; ++column) draw_back(false, column);
      return true;
    }
    return false;
  }

 private:
  bool try_shifts() {
    board_.remove_routes(kRoad);
    Polyline main_road;
    for (const std::string_view squares : layout_) {
      Polyline corners = road_corners(board_, squares, shifts_);
      corners.back() = at_edge(corners.back(), corners[corners.size() - 2], board_.land);
      corners.front() =
          main_road.empty() ? at_edge(corners[0], corners[1], board_.land) : nearest_on_line(main_road, corners[0]);
      const std::vector<Polyline> lines = sketch_route({{corners}}, {kBend}, board_.land, chance_, limits_);
      if (lines.empty() || crosses_at_bend(lines.front(), limits_.others)) return false;
      if (main_road.empty()) main_road = lines.front();
      board_.add_route(route_kind(kRoad), lines.front());
    }
    return true;
  }

  /// The road draws further to its side of a row or a column, where the river runs along the other side and would leave
  /// only a strip of ground between the two. It stays where that would change the rolls.
  void draw_back(bool is_row, int line) {
    Inches& shift = shifts_.at(static_cast<std::size_t>(line)).*(is_row ? &Point::y : &Point::x);
    const Inches was = shift;
    const Point away =
        stretched((is_row ? Point{0, 1} : Point{1, 0}) * std::copysign(1, was), kUsualTable, board_.land);
    const auto is_hemmed_in = [&](Square square) {
      const Point bank = board_.box_of(square).centre() - away * (kSquare / 2);
      return (is_row ? square.row : square.column) == line && is_road_square(board_, square) &&
             distance(nearest_on_line(*limits_.others.front().points, bank), bank) < kWidth;
    };
    if (limits_.others.empty() || std::ranges::none_of(board_.grid.squares(), is_hemmed_in)) return;
    const std::vector<Route> routes = board_.routes;
    const std::vector<int> signature = road_signature(board_);
    for (const Inches further : {5.0, 4.2, 3.4}) {
      shift = (away.x + away.y) * further;
      if (try_shifts() && road_signature(board_) == signature) return;
    }
    shift = was;
    board_.routes = routes;
  }

  Board& board_;
  std::vector<std::string_view> layout_;
  RouteLimits limits_;
  Chance& chance_;
  /// The road's distance from the middle of each column, and of each row.
  std::vector<Point> shifts_ = std::vector<Point>(static_cast<std::size_t>(board_.grid.columns));
};

}  // namespace

bool is_road_square(const Board& board, Square square) {
  const Box inner = board.box_of(square).grown(-0.5);
  return std::ranges::any_of(board.routes, [&inner](const Route& route) {
    return route.is(kRoad) &&
           std::ranges::any_of(*route.points, [&inner](Point point) { return inner.contains(point); });
  });
}

void lay_river(Plan& plan) {
  Chance chance = plan.chance(route_place_key(kRiver), "line");
  sketch_river(plan, kSway, plan.seeks_fair_way(kRiver) ? kRiverSketches : 1, chance);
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
  for (int start = 0; !RoadLayer(plan, plan.board.routes_of(kRiver), chance).lay(); ++start) {
    if (plan.board.is_fixed(kRiver)) {
      RoadLayer(plan, {}, chance).lay();
      return;
    }
    if (start == kRiverSketches) throw ChoiceError("That road cannot be laid over this river. Choose another layout.");
    sketch_river(plan, 0, 1, chance);
  }
}

}  // namespace terrain::bolt
