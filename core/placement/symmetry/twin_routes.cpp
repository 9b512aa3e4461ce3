#include "core/placement/symmetry/twin_routes.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/base/limits.h"
#include "core/geometry/curve.h"
#include "core/placement/symmetry/mirror.h"

namespace terrain {
namespace {

constexpr Inches kExactTwins = 0.03;
/// Twins that have been carried to a table of another size are no further apart than this.
constexpr Inches kRoughTwins = 1.5;

Route twin_of(Route route, TableSize land) {
  route.points = Shared(reflected(*route.points, land, kHalfTurn));
  route.bends = reflected(route.bends, land, kHalfTurn);
  return route;
}

bool are_twins(const Route& one, const Route& other, TableSize land, Inches leeway) {
  const auto follows = [&](const Route& first, const Route& second) {
    return std::ranges::all_of(*first.points, [&](Point point) {
      const Point opposite = reflected(point, land, kHalfTurn);
      return distance(nearest_on_line(*second.points, opposite), opposite) <= leeway;
    });
  };
  return one.kind == other.kind && follows(one, other) && follows(other, one);
}

/// It may be the route itself. It is null where there is none.
const Route* twin_among(const std::vector<Route>& routes, const Route& route, TableSize land, Inches leeway) {
  const auto found =
      std::ranges::find_if(routes, [&](const Route& each) { return are_twins(route, each, land, leeway); });
  return found != routes.end() ? &*found : nullptr;
}

/// The line with its last point drawn to `end`. Both of its ends keep their directions.
Polyline drawn_to(Polyline line, Point end, TableSize land) {
  const Point shift = end - line.back();
  for (std::size_t index = 1; index < line.size(); ++index) {
    const double share = static_cast<double>(index) / static_cast<double>(line.size() - 1);
    line[index] = rounded(land.box().nearest(line[index] + (shift * (share * share * (3 - (2 * share))))));
  }
  return line;
}

Route reversed(Route route) {
  route.points = Shared(Polyline(route.points->rbegin(), route.points->rend()));
  std::ranges::reverse(route.bends);
  return route;
}

/// Its first half, drawn to the centre, and then the twin of that.
Route through_centre(Route route, TableSize land) {
  constexpr std::size_t kFewestPoints = 8;
  const Point centre = land.box().centre();
  const Polyline line = route.points->size() < kFewestPoints || route.points->size() > limits::kPoints / 2
                            ? resampled(*route.points, std::max(1.0, line_length(*route.points) / 400))
                            : *route.points;
  const auto index_near = [&line](Point place, std::ptrdiff_t margin) {
    return std::ranges::min_element(line.begin() + margin, line.end() - margin, {},
                                    [place](Point point) { return distance(point, place); }) -
           line.begin();
  };
  const std::ptrdiff_t middle = std::max<std::ptrdiff_t>(1, index_near(centre, std::ssize(line) / 4));
  Polyline whole = drawn_to({line.begin(), line.begin() + middle + 1}, centre, land);
  Polyline bends;
  for (const Point bend : route.bends) {
    if (const std::ptrdiff_t index = index_near(bend, 0); index < middle)
      bends.push_back(whole[static_cast<std::size_t>(index)]);
  }
  const auto add_other_half = [land](Polyline& points, std::size_t count) {
    while (count > 0) points.push_back(reflected(points[--count], land, kHalfTurn));
  };
  add_other_half(whole, whole.size() - 1);
  add_other_half(bends, bends.size());
  route.points = Shared(std::move(whole));
  route.bends = std::move(bends);
  return route;
}

/// The inches of the route that run close to the other. A square crossing comes to about ten.
Inches tangle_of(const Route& route, const Route& other) {
  constexpr Inches kLeastApart = 2.5;
  return static_cast<Inches>(std::ranges::count_if(resampled(*route.points, 1), [&](Point point) {
    return distance(nearest_on_line(*other.points, point), point) < kLeastApart + ((route.width + other.width) / 2);
  }));
}

bool is_at_edge(Point end, TableSize land) { return !land.box().grown(-1).contains(end); }

bool is_better_through_centre(const Route& route, const std::vector<Route>& others, TableSize land) {
  constexpr Inches kForMoreRoute = 7;
  constexpr Inches kForAnotherShape = 9;
  constexpr Inches kForAKnot = 40;
  constexpr Inches kSharpBend = 3;
  const Point first = route.points->front();
  const Point last = route.points->back();
  if (!is_at_edge(first, land) || !is_at_edge(last, land)) return false;
  const Route centred = through_centre(route, land);
  const bool runs_across_table =
      std::abs(first.x - last.x) > land.width - 2 || std::abs(first.y - last.y) > land.height - 2;
  Inches if_centred =
      (runs_across_table ? 0 : kForAnotherShape) + (tightest_bend(*centred.points) < kSharpBend ? kForAKnot / 2 : 0);
  Inches if_copied = kForMoreRoute + (tangle_of(route, twin_of(route, land)) * (route.is_water() ? 3 : 1.5));
  int at_centre = 0;
  for (const Route& other : others) {
    if_centred += tangle_of(centred, other);
    if_copied += 2 * tangle_of(route, other);
    at_centre += distance(nearest_on_line(*other.points, land.box().centre()), land.box().centre()) < 1 ? 1 : 0;
  }
  return if_centred + (at_centre > 1 ? kForAKnot : 0) <= if_copied;
}

/// The route from the end whose half is to lead: the one that has moved further, or else that in the leading half.
Route from_leading_end(const Route& route, const Route* was, std::optional<Half> leading) {
  const Polyline& line = *route.points;
  double first_leads = 0;
  for (std::size_t index = 0; was != nullptr && !leading && index < line.size(); ++index)
    first_leads +=
        distance(nearest_on_line(*was->points, line[index]), line[index]) * (2 * index < line.size() ? 1 : -1);
  if (leading)
    first_leads = dot(line.back() - line.front(), inwards_from(kEdges.at(static_cast<std::size_t>(*leading))));
  return first_leads >= 0 ? route : reversed(route);
}

/// A branch that ended on the old line ends on the new one.
void follow_route(Route& branch, const Route& old, const Route& moved, TableSize land) {
  for (int end = 0; end < 2 && branch.kind->medium == old.kind->medium; ++end) {
    branch = reversed(branch);
    const Point last = branch.points->back();
    if (is_at_edge(last, land) || distance(nearest_on_line(*old.points, last), last) > old.width) continue;
    branch.points = Shared(drawn_to(*branch.points, nearest_on_line(*moved.points, last), land));
    if (!branch.bends.empty()) branch.bends = {branch.points->front(), branch.points->back()};
  }
}

}  // namespace

void give_routes_twins(Board& board, const Board& before, std::optional<Half> leading) {
  const TableSize land = board.land;
  std::vector<Route> laid;
  std::vector<Route> single;
  for (const Route& route : board.routes)
    (twin_among(board.routes, route, land, kExactTwins) != nullptr ? laid : single).push_back(route);
  if (single.empty()) return;
  const auto is_unchanged = [&before](const Route& route) {
    return std::ranges::count(before.routes, route.points, &Route::points) > 0;
  };
  std::erase_if(single, [&](const Route& route) {
    return is_unchanged(route) && twin_among(before.routes, route, land, kExactTwins) != nullptr;
  });
  Id next_id = board.unused_id();
  while (!single.empty()) {
    const Route route = single.front();
    single.erase(single.begin());
    const Route* was = route.bends.empty() ? nullptr : before.find_route(route.id);
    const Route* old_twin = was != nullptr ? twin_among(before.routes, *was, before.land, kExactTwins) : nullptr;
    const Route* rough = twin_among(single, route, land, kRoughTwins);
    const Route led = from_leading_end(route, was, leading);
    bool is_centred = old_twin == was;
    if (old_twin == nullptr)
      is_centred =
          rough == nullptr && (are_twins(route, route, land, kRoughTwins) || is_better_through_centre(led, laid, land));
    if (is_centred) {
      const Route centred = through_centre(led, land);
      laid.push_back(led == route ? centred : reversed(centred));
      for (Route& branch : single) follow_route(branch, route, centred, land);
      continue;
    }
    Route twin = twin_of(route, land);
    twin.id = std::exchange(next_id, Id{static_cast<std::int32_t>(next_id) + 1});
    if (rough != nullptr) single.erase(single.begin() + (rough - single.data()));
    laid.insert(laid.end(), {route, twin});
  }
  board.routes = std::move(laid);
}

void remove_routes_without_twins(Board& board) {
  const std::vector<Route> all = board.routes;
  std::erase_if(board.routes,
                [&](const Route& route) { return twin_among(all, route, board.land, kExactTwins) == nullptr; });
}

const Crossing* twin_of(const Crossing& crossing, const Board& board) {
  const Point opposite = reflected(crossing.centre, board.land, kHalfTurn);
  const auto twin = std::ranges::find_if(
      board.crossings, [opposite](const Crossing& each) { return distance(each.centre, opposite) < 0.1; });
  return twin != board.crossings.end() ? &*twin : nullptr;
}

void give_crossings_twins(Board& board) {
  constexpr Inches kFurthestTwin = 12;
  std::vector<Crossing>& crossings = board.crossings;
  for (std::size_t index = 0; index < crossings.size(); ++index) {
    if (twin_of(crossings[index], board) != nullptr) continue;
    Crossing twin = crossings[index];
    twin.key = twin.key.mirrored(board.grid, kHalfTurn);
    twin.centre = reflected(twin.centre, board.land, kHalfTurn);
    twin.direction = reflected(twin.direction, kHalfTurn);
    auto other = std::ranges::find(crossings, twin.key, &Crossing::key);
    if (other == crossings.end()) {
      crossings.push_back(std::move(twin));
      continue;
    }
    // A key that names no place has no twin, so the nearest crossing serves.
    if (const auto self = crossings.begin() + static_cast<std::ptrdiff_t>(index); other == self) {
      other = std::ranges::min_element(self, crossings.end(), {},
                                       [&twin](const Crossing& each) { return distance(each.centre, twin.centre); });
      if (other == self || distance(other->centre, twin.centre) > kFurthestTwin) continue;
    }
    other->centre = twin.centre;
    other->direction = twin.direction;
  }
}

}  // namespace terrain
