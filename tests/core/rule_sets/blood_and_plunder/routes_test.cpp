#include <gmock/gmock.h>

#include <algorithm>

#include "core/play/actions.h"
#include "tests/support/boards.h"
#include "tests/support/slow_geometry.h"

namespace terrain::test {
namespace {

/// The edges that the routes reach, as sorted letters, with "." for an end inside the table.
std::string edges_reached(const std::vector<Route>& routes, TableSize table) {
  std::string edges;
  for (const Route& route : routes) {
    for (const Point end : {route.points->front(), route.points->back()}) {
      const std::array is_at{end.y == 0, end.x == table.width, end.y == table.height, end.x == 0, true};
      edges += std::string_view("NESW.").at(static_cast<std::size_t>(std::ranges::find(is_at, true) - is_at.begin()));
    }
  }
  std::ranges::sort(edges);
  return edges;
}

Inches sideways_step(const Route& route) {
  const Point across = route.points->back() - route.points->front();
  return std::min(std::abs(across.x), std::abs(across.y));
}

bool runs_between(const Route& route, Point corner, Point other) {
  const Point a = route.points->front();
  const Point b = route.points->back();
  const Inches near = 0.27 * distance(corner, other);
  return (distance(a, corner) < near && distance(b, other) < near) ||
         (distance(b, corner) < near && distance(a, other) < near);
}

bool has_shape(const std::string& shape, const std::vector<Route>& routes, TableSize table) {
  const std::string edges = edges_reached(routes, table);
  const bool joins_opposites = edges == "NS" || edges == "EW";
  const bool is_joined = routes.size() == 2 && line_gap_to_point(*routes[0].points, routes[1].points->back()) < 0.3;
  if (shape == "dead-end") return edges.size() == 2 && edges[0] == '.' && edges[1] != '.';
  if (shape == "straight") return joins_opposites && sideways_step(routes[0]) < 1;
  if (shape == "dog-leg") return joins_opposites && sideways_step(routes[0]) > 6;
  if (shape == "l-shaped") return edges == "EN" || edges == "ES" || edges == "NW" || edges == "SW";
  if (shape == "t-junction") return is_joined && std::set(edges.begin(), edges.end()).size() == 4 && edges[0] == '.';
  if (shape == "crossroads")
    return edges == "ENSW" && crossing_points(*routes[0].points, *routes[1].points).size() == 1;
  if (shape == "north-south") return edges == "NS";
  if (shape == "east-west") return edges == "EW";
  if (shape == "northwest-southeast") return runs_between(routes[0], {0, 0}, {table.width, table.height});
  if (shape == "southwest-northeast") return runs_between(routes[0], {0, table.height}, {table.width, 0});
  return shape == "confluence" && is_joined && std::ranges::count(edges, '.') == 1;
}

Point direction_near(const Polyline& line, Point point) {
  const auto nearest = std::ranges::min_element(line.begin() + 1, line.end() - 1, {},
                                                [point](Point each) { return distance(each, point); });
  const Point step = *(nearest + 1) - *(nearest - 1);
  return step * (1 / length(step));
}

/// The road is in the water only where it crosses, it crosses squarely, and it does not end there.
void expect_square_meetings(const Polyline& road, const Polyline& river) {
  const std::vector<Point> meetings = crossing_points(road, river);
  for (const Point meeting : meetings) {
    EXPECT_LT(std::abs(dot(direction_near(road, meeting), direction_near(river, meeting))), std::sin(radians(10)));
  }
  for (const Point point : road) {
    if (line_gap_to_point(river, point) >= 3) continue;
    EXPECT_TRUE(std::ranges::any_of(meetings, [point](Point meeting) { return distance(meeting, point) < 4.2; }));
  }
  EXPECT_GT(line_gap_to_point(river, road.back()), 3);
}

void expect_good_routes(const Plan& plan) {
  const Board& board = plan.board;
  for (const char* kind : {"road", "river"})
    EXPECT_TRUE(has_shape(std::string(plan.fact(kind)), board.routes_of(kind), board.land)) << plan.fact(kind);
  for (const Route& route : board.routes) {
    EXPECT_EQ(route.width, 3);
    const Polyline& line = *route.points;
    EXPECT_TRUE(std::ranges::all_of(line, [&board](Point point) { return board.land.box().contains(point); }));
    for (std::size_t i = 2; i < line.size(); ++i) {
      ASSERT_LT(std::abs(turn_between(bearing(line[i - 1] - line[i - 2]), bearing(line[i] - line[i - 1]))), 23);
    }
  }
  for (const Route& road : board.routes_of("road")) {
    for (const Route& river : board.routes_of("river")) expect_square_meetings(*road.points, *river.points);
  }
}

TEST(AllRoutes, HaveTheirShapesAndMeetSquarelyInEveryPairingOnEveryTable) {
  const std::vector<TableSize> tables{{48, 36}, {48, 36}, {48, 48}, {60, 48}, {72, 48}};
  for (const TableRow& road : plunder_rules().table("road").rows) {
    for (const TableRow& river : plunder_rules().table("river").rows) {
      for (Seed seed = 0; seed < seeds(60); ++seed) {
        SCOPED_TRACE(road.result + " " + river.result + " " + std::to_string(seed));
        expect_good_routes(fresh(seed, {{"road", road.result}, {"river", river.result}}, tables[seed % tables.size()]));
      }
    }
  }
}

TEST(AllRoutes, StayPutOnceShown) {
  for (Seed seed = 0; seed < seeds(3000); ++seed) {
    const Plan with_road = apply_action(fresh(seed, both_routes()), NextStep{});
    const Plan with_river = apply_action(with_road, NextStep{});
    ASSERT_FALSE(with_road.board.routes.empty());
    ASSERT_EQ(with_river.board.routes_of("road"), with_road.board.routes) << seed;
    if (seed % 20 != 0) continue;
    ASSERT_EQ(apply_action(with_river, FinishAll{}).board.routes, with_river.board.routes) << seed;
  }
}

TEST(AllRoutes, AreLaidAnotherWayInTheSameShapeAroundTheOther) {
  for (Seed seed = 0; seed < seeds(200); ++seed) {
    SCOPED_TRACE(seed);
    const Plan plan = dealt(seed, both_routes());
    const std::string kind = seed % 2 == 0 ? "road" : "river";
    const std::string other = seed % 2 == 0 ? "river" : "road";
    const Plan relaid = apply_action(plan, LayRoute{kind, std::string(plan.fact(kind))});
    EXPECT_EQ(relaid.facts, plan.facts);
    EXPECT_NE(*relaid.board.routes_of(kind).at(0).points, *plan.board.routes_of(kind).at(0).points);
    EXPECT_EQ(relaid.board.routes_of(other), plan.board.routes_of(other));
    EXPECT_EQ(codes(relaid), codes(plan));
    expect_good_routes(relaid);
    EXPECT_THAT(layout_faults(relaid.board), testing::IsEmpty());
  }
}

TEST(AllRoutes, KeepTheirShapesOnATableOfAnotherSize) {
  for (Seed seed = 0; seed < seeds(100); ++seed) {
    SCOPED_TRACE(seed);
    const bool grows = seed % 2 == 0;
    const Plan plan = dealt(seed, both_routes(), grows ? TableSize{48, 36} : TableSize{72, 48});
    const Plan resized = apply_action(plan, ResizeTable{grows ? TableSize{72, 48} : TableSize{48, 36}});
    EXPECT_EQ(resized.facts, plan.facts);
    EXPECT_EQ(codes(resized), codes(plan));
    expect_good_routes(resized);
    EXPECT_THAT(layout_faults(resized.board), testing::IsEmpty());
  }
}

TEST(AllRoutes, FollowTheirOptions) {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Plan plan = dealt(seed, {{"road", "any"}, {"river", "none"}});
    EXPECT_NE(plan.fact("road"), "none");
    EXPECT_EQ(plan.fact("river"), "none");
    EXPECT_FALSE(plan.is_answered(StepKey("routes")));
    EXPECT_EQ(dealt(seed, {{"road", "crossroads"}}).fact("river"), dealt(seed).fact("river"));
  }
}

}  // namespace
}  // namespace terrain::test
