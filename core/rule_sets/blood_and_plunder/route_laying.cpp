#include "core/rule_sets/blood_and_plunder/blood_and_plunder.h"

#include <algorithm>
#include <array>

#include "core/base/find.h"
#include "core/placement/by_hand/carry.h"
#include "core/placement/pieces/square_placement.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/placement/routes_and_shore/route_sketch.h"
#include "core/rules/catalogue.h"
#include "core/steps/roll_fact.h"

namespace terrain::plunder {
namespace {

constexpr Inches kGentleBend = 3.4;

/// Each round of sketches asks for less than the one before, so that some way is found around a route that is laid.
struct Round {
  int sketches = 0;
  Stray stray = Stray::More;
  double sway = 0;
  /// Every square keeps room for such a building.
  std::optional<Building> room_for = std::nullopt;
  Inches ramp = kRamp;
  Inches tightest_bend = kGentleBend;
  bool ignores_others = false;
  bool (*suits)(const Course&, TableSize) = nullptr;
};

double lean_of_course(const Course& course, TableSize land) { return lean_of(mapped(course, &Branch::guides), land); }
bool is_even_handed(const Course& course, TableSize land) { return lean_of_course(course, land) <= 1; }
bool leans_little(const Course& course, TableSize land) { return lean_of_course(course, land) <= 2.2; }

/// How far it runs along the table, or without limit if any of that is on the middle line, where a river is fair.
Inches lengthwise_run(const Course& course, TableSize land) {
  Inches run = 0;
  for (const Branch& branch : course) {
    for (std::size_t point = 1; point < branch.guides.size(); ++point) {
      const Point from = branch.guides[point - 1];
      const Point to = branch.guides[point];
      if (from.x != to.x && std::abs(from.y + to.y - land.height) < land.height / 4) return kUnbounded;
      run += std::abs(to.x - from.x);
    }
  }
  return run;
}
bool runs_crosswise(const Course& course, TableSize land) { return lengthwise_run(course, land) < land.width / 2; }
bool leaves_middle_free(const Course& course, TableSize land) { return lengthwise_run(course, land) < kUnbounded; }

/// These come first for a river that is to be even-handed, and for a road that shares the table with a river.
constexpr std::array kFairRounds{
    Round{40, Stray::Little, 1, Building::Large, kRamp, kGentleBend, false, is_even_handed},
    Round{30, Stray::Little, 1, Building::Large, kRamp, kGentleBend, false, leans_little},
    Round{30, Stray::Little, 0.5, Building::Small, kRamp, kGentleBend, false, leans_little}};
constexpr std::array kRoundsBesideRiver{
    Round{20, Stray::Little, 1, Building::Large, kRamp, kGentleBend, false, runs_crosswise},
    Round{20, Stray::OffMiddle, 1, Building::Large, kRamp, kGentleBend, false, runs_crosswise},
    Round{20, Stray::Little, 1, Building::Large, kRamp, kGentleBend, false, leaves_middle_free}};
constexpr std::array kRounds{
    Round{40, Stray::Little, 1, Building::Large}, Round{250, Stray::More, 0.5, Building::Large},
    Round{4000, Stray::More, 0.2, Building::Small}, Round{400, Stray::OffMiddle, 0.2, Building::Small}};
/// For the narrow land that a deep sea leaves, whose squares may be smaller than a building.
constexpr std::array kNarrowRounds{Round{20, Stray::Little, 1, Building::Small}, Round{20, Stray::Little, 0.5},
                                   Round{40, Stray::More, 0.2, std::nullopt, 0.5, 1.5}};
/// It passes any sketch.
constexpr Round kAnyWay{20, Stray::More, 0.2, std::nullopt, 0, 0, true};

constexpr int kFreshStarts = 20;
constexpr Inches kPointSpacing = 1.05;

std::string_view other_kind(std::string_view kind) { return kind == kRoad ? kRiver : kRoad; }

RouteStyle style_for(std::string_view kind, const Board& board, double sway) {
  const Box square = board.box_of({});
  const Inches side = std::min(square.width(), square.height());
  if (kind == kRiver) return {0, {0.06 * side * sway, 0.1 * side * sway}, {1.9 * side, 2.6 * side}, kPointSpacing};
  return {0, {0.025 * side * sway, 0.05 * side * sway}, {2.6 * side, 3.6 * side}, kPointSpacing};
}

/// Adds the course to the board if it suits the routes of the other kind.
bool add_course(Board& board, std::string_view kind, Course course, const RouteStyle& style, const Round& round,
                Chance& chance) {
  RouteLimits limits{board.routes, route_kind(kind)->usual_width, round.ramp, round.tightest_bend};
  std::erase_if(limits.others,
                [&](const Route& route) { return round.ignores_others || route.is(kind) || route.kind->is_shallow; });
  std::vector<Polyline> lines = sketch_route(std::move(course), style, board.land, chance, limits);
  for (Polyline& line : lines) board.add_route(route_kind(kind), std::move(line));
  return !lines.empty();
}

/// True for a dog-leg whose two lines have strayed so near to each other that it would pass for a straight road.
bool is_too_straight(std::string_view shape, const Course& course, const Board& board) {
  const Point across = course.front().guides.back() - course.front().guides.front();
  return route_shape_named(shape) == RouteShape::DogLeg &&
         std::min(std::abs(across.x), std::abs(across.y)) <
             0.7 * std::min(board.box_of({}).width(), board.box_of({}).height());
}

bool try_sketch(Board& board, std::string_view kind, std::string_view shape, const Round& round, Chance& chance) {
  Course course = course_between_squares(route_shape_named(shape), board, round.stray, chance);
  if ((round.suits != nullptr && !round.suits(course, board.land)) || is_too_straight(shape, course, board))
    return false;
  const bool suits = add_course(board, kind, std::move(course), style_for(kind, board, round.sway), round, chance) &&
                     (!round.room_for || leaves_room(board, *round.room_for));
  if (!suits) board.remove_routes(kind);
  return suits;
}

Chance chance_for_route(const Plan& plan, std::string_view kind) {
  return {plan.dice_seed(), route_place_key(kind), plan.rerolls_of(route_place_key(kind))};
}

bool try_to_lay(Plan& plan, std::string_view kind) {
  plan.board.remove_routes(kind);
  const std::string_view shape = plan.fact(kind);
  if (shape.empty() || shape == kNone) return true;
  Chance chance = chance_for_route(plan, kind);
  const auto finds_way = [&](const Round& round) {
    for (int sketch = 0; sketch < round.sketches; ++sketch) {
      if (try_sketch(plan.board, kind, shape, round, chance)) return true;
    }
    return false;
  };
  if (!plan.board.land.box().holds(plan.info().least_table.box())) return std::ranges::any_of(kNarrowRounds, finds_way);
  // Each route of a symmetric board has a twin, which makes it fair wherever it runs.
  if (plan.board.is_symmetric) return std::ranges::any_of(kRounds, finds_way);
  const bool awaits_river = !plan.facts.contains(kRiver) && plan.route_option(kRiver) != kNone;
  const bool shares_table = kind == kRoad && (awaits_river || plan.board.has_route(kRiver));
  return (shares_table && std::ranges::any_of(kRoundsBesideRiver, finds_way)) ||
         (plan.seeks_fair_way(kind) && std::ranges::any_of(kFairRounds, finds_way)) ||
         std::ranges::any_of(kRounds, finds_way);
}

/// How many points of these routes lie on a route of the other kind.
std::ptrdiff_t overlap_of(const Board& board, std::string_view kind) {
  std::ptrdiff_t count = 0;
  for (const Route& route : board.routes_of(kind)) {
    count += std::ranges::count_if(*route.points, [&](Point point) {
      const std::optional<Point> other = board.nearest_route_point(point, other_kind(kind));
      return other && distance(*other, point) < route.width;
    });
  }
  return count;
}

/// Where no way is clear of the other route, this takes the one that overlaps it least, and may cross it at a slant.
void lay_across_other(Plan& plan, std::string_view kind) {
  plan.board.remove_routes(kind);
  Chance chance = chance_for_route(plan, kind);
  std::vector<Board> ways(static_cast<std::size_t>(kAnyWay.sketches), plan.board);
  for (Board& way : ways) try_sketch(way, kind, plan.fact(kind), kAnyWay, chance);
  plan.board = std::ranges::min(
      ways, {}, [kind](const Board& way) { return std::pair{!way.has_route(kind), overlap_of(way, kind)}; });
}

}  // namespace

void lay_route(Plan& plan, std::string_view kind) {
  for (int start = 0; start < kFreshStarts; ++start) {
    if (try_to_lay(plan, kind)) return;
    // No way was found around the other route, so that one has to move, unless the players have fixed it.
    if (plan.board.is_fixed(other_kind(kind))) break;
    ++plan.rerolls[route_place_key(other_kind(kind))];
    if (!try_to_lay(plan, other_kind(kind))) lay_across_other(plan, other_kind(kind));
  }
  lay_across_other(plan, kind);
}

void stretch_board(Plan& plan, TableSize land) {
  Board& board = plan.board;
  const Board old_board = board;
  board.land = land;
  board.routes.clear();
  for (const std::string& kind : plan.info().routes) {
    Chance chance = plan.chance(route_place_key(kind), "line");
    bool suits = true;
    const bool is_own = old_board.is_fixed(kind);
    for (const Route& old : old_board.routes_of(kind)) {
      Route carried = Carry{old_board.land, land}.of(old).value_or(old);
      if (is_own) {
        carried.id = board.unused_id();
        board.routes.push_back(std::move(carried));
      } else {
        suits = suits && add_course(board, kind, {{*carried.points}}, {.spacing = kPointSpacing}, {}, chance);
      }
    }
    if (!is_own && (!suits || !leaves_room(board, Building::Small))) lay_route(plan, kind);
  }
  for (const Route& old : old_board.routes) {
    if (is_among(old.kind->id, plan.info().routes)) continue;
    const Id id = board.unused_id();
    board.routes.emplace_back(Carry{old_board.land, land}.of(old).value_or(old)).id = id;
  }
  SquarePlacer(board, plan.rules(), plan.dice_seed()).refit_from(old_board.land);
}

}  // namespace terrain::plunder
