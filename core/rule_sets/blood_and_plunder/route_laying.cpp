#include "core/rule_sets/blood_and_plunder/route_laying.h"

#include <algorithm>
#include <array>

#include "core/base/errors.h"
#include "core/geometry/curve.h"
#include "core/placement/route_intersections.h"
#include "core/placement/route_shaping.h"
#include "core/rule_sets/blood_and_plunder/route_shapes.h"
#include "core/rules/rules_toml.h"
#include "core/steps/roll_fact.h"

namespace terrain::plunder {
namespace {

/// Each round of sketches asks for less than the one before, so that some way is found around a route that is laid.
struct Round {
  int sketches;
  Leeway leeway;
  double sway;
  Building room_for;
};
constexpr std::array kRounds{Round{40, Leeway::Little, 1, Building::Large},
                             Round{250, Leeway::More, 0.5, Building::Large},
                             Round{4000, Leeway::More, 0.2, Building::Small}};

constexpr int kFreshStarts = 20;
constexpr Inches kPointSpacing = 1.05;
constexpr Inches kGentleBend = 3.4;
constexpr Inches kVisibleShift = 4;

std::string_view other_kind(std::string_view kind) { return kind == kRoad ? kRiver : kRoad; }
Meander meander_for(std::string_view kind, const Board& board, Chance& chance) {
  const Box square = board.box_of({});
  const Inches side = std::min(square.width(), square.height());
  const bool river = kind == kRiver;
  return {.sway = side * (river ? chance.between(0.06, 0.1) : chance.between(0.025, 0.05)),
          .wavelength = side * (river ? chance.between(1.9, 2.6) : chance.between(2.6, 3.6)),
          .phase = chance.between(0, 360)};
}

/// Adds the line to the board if it suits the routes of the other kind.
bool add_branch(Board& board, std::string_view kind, Polyline line) {
  std::vector<Route> others = board.routes;
  std::erase_if(others, [kind](const Route& route) { return route.is(kind) || route.kind->is_shallow; });
  line = rounded(squared_up(std::move(line), others));
  if (tightest_bend(line) < kGentleBend || !meets_well(line, route_kind(kind)->usual_width, others, board.land))
    return false;
  board.add_route(route_kind(kind), std::move(line));
  return true;
}

bool try_sketch(Board& board, std::string_view kind, std::string_view shape, const Round& round, Chance& chance) {
  board.remove_routes(kind);
  for (Branch& branch : sketch_route(shape, board, round.leeway, chance)) {
    if (branch.joins) branch.guides.back() = nearest_on_line(*board.routes.back().points, branch.guides.back());
    const Polyline curve = resampled(smooth_curve(branch.guides), kPointSpacing);
    Meander meander = meander_for(kind, board, chance);
    meander.sway *= round.sway;
    if (!add_branch(board, kind, meandered(curve, meander))) return false;
  }
  return leaves_room(board, round.room_for);
}

bool try_to_lay(Plan& plan, std::string_view kind) {
  const std::string_view shape = plan.fact(kind);
  const bool is_wanted = !shape.empty() && shape != kNone;
  if (is_wanted) {
    Chance chance(plan.dice_seed(), route_place_key(kind), plan.rerolls_of(route_place_key(kind)));
    for (const Round& round : kRounds) {
      for (int sketch = 0; sketch < round.sketches; ++sketch) {
        if (try_sketch(plan.board, kind, shape, round, chance)) return true;
      }
    }
  }
  plan.board.remove_routes(kind);
  return !is_wanted;
}

bool is_visibly_elsewhere(const Board& board, const std::vector<Route>& old_routes) {
  return std::ranges::any_of(old_routes, [&board](const Route& old) {
    return std::ranges::any_of(*old.points, [&](Point point) {
      return distance(board.nearest_route_point(point, old.kind->id).value_or(point), point) > kVisibleShift;
    });
  });
}

}  // namespace

void lay_route(Plan& plan, std::string_view kind) {
  for (int start = 0; start < kFreshStarts; ++start) {
    if (try_to_lay(plan, kind)) return;
    // No way was found around the other route, so that one has to move, unless the players have fixed it.
    if (plan.board.is_fixed(other_kind(kind))) {
      lay_regardless_of(other_kind(kind), plan.board, [&] { try_to_lay(plan, kind); });
      return;
    }
    ++plan.rerolls[route_place_key(other_kind(kind))];
    try_to_lay(plan, other_kind(kind));
  }
  throw ChoiceError("This table has no room for that road and that river together. Try another shape.");
}

void lay_route_another_way(Plan& plan, std::string_view kind) {
  const std::vector<Route> old_routes = plan.board.routes_of(kind);
  for (int start = 0; start < kFreshStarts; ++start) {
    ++plan.rerolls[route_place_key(kind)];
    lay_route(plan, kind);
    if (is_visibly_elsewhere(plan.board, old_routes)) return;
  }
}

void stretch_routes(Plan& plan, TableSize old_table) {
  Board& board = plan.board;
  const Board old_board = board;
  const std::vector<Route> old_routes = std::exchange(board.routes, {});
  for (const std::string& kind : plan.info().routes) {
    bool suits = true;
    const bool is_own = old_board.is_fixed(kind);
    for (const Route& old : old_routes) {
      if (!old.is(kind)) continue;
      if (is_own) {
        Route own = stretched(old, old_table, board.land);
        own.id = board.unused_id();
        board.routes.push_back(std::move(own));
        continue;
      }
      Polyline line = *old.points;
      for (Point& point : line) {
        point = {point.x / old_table.width * board.land.width, point.y / old_table.height * board.land.height};
      }
      suits = suits && add_branch(board, kind, resampled(smooth_curve(line), kPointSpacing));
    }
    if (!is_own && (!suits || !leaves_room(board, Building::Small))) lay_route(plan, kind);
  }
}

}  // namespace terrain::plunder
