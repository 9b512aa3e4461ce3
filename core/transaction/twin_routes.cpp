#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/geometry/curve.h"
#include "core/placement/collection/usage.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/placement/symmetry/mirror.h"
#include "core/transaction/consequences.h"

namespace terrain {
namespace {

/// Twins that have been carried to a table of another size are no further apart than this.
constexpr Inches kRoughTwins = 1.5;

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
  Inches if_copied =
      kForMoreRoute + (tangle_of(route, reflected(route, land, kHalfTurn)) * (route.is_water() ? 3 : 1.5));
  int at_centre = 0;
  for (const Route& other : others) {
    if_centred += tangle_of(centred, other);
    if_copied += 2 * tangle_of(route, other);
    at_centre += distance(nearest_on_line(*other.points, land.box().centre()), land.box().centre()) < 1 ? 1 : 0;
  }
  return if_centred + (at_centre > 1 ? kForAKnot : 0) <= if_copied;
}

/// The route from the end whose half is to lead: that in the leading half, or else the one nearer to players' hold.
Route from_leading_end(const Route& route, const Transaction& change) {
  const Polyline& line = *route.points;
  bool first_leads = true;
  if (change.leading_half) {
    const Point inwards = inwards_from(kEdges.at(static_cast<std::size_t>(*change.leading_half)));
    first_leads = dot(line.back() - line.front(), inwards) >= 0;
  } else if (is_among(route.id, change.edited_routes)) {
    const auto held =
        std::ranges::min_element(line, {}, [&change](Point point) { return distance(point, change.held_at); });
    first_leads = 2 * (held - line.begin()) < std::ssize(line);
  }
  return first_leads ? route : reversed(route);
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

void give_routes_twins(Board& board, const Transaction& change) {
  const TableSize land = board.land;
  const Board& before = change.before().board;
  std::vector<Route> laid;
  std::vector<Route> single;
  for (const Route& route : board.routes)
    (twin_among(board.routes, route, land) != nullptr ? laid : single).push_back(route);
  if (single.empty()) return;
  // The old twin of each edited route gives way to its new one.
  std::map<Id, Id> old_twins;
  for (const Id id : change.edited_routes) {
    const Route* twin = twin_among(before.routes, *before.find_route(id), land);
    if (twin != nullptr && !old_twins.contains(twin->id)) old_twins[id] = twin->id;
  }
  for (const std::pair<const Id, Id>& twins : old_twins)
    std::erase_if(single, [&twins](const Route& route) { return route.id == twins.second && route.id != twins.first; });
  Id next_id = board.unused_id();
  while (!single.empty()) {
    const Route route = single.front();
    single.erase(single.begin());
    Route twin = reflected(route, land, kHalfTurn);
    const auto rough =
        std::ranges::find_if(single, [&twin](const Route& each) { return coincide(each, twin, kRoughTwins); });
    const Route led = from_leading_end(route, change);
    const bool is_centred = old_twins.contains(route.id)
                                ? old_twins.at(route.id) == route.id
                                : rough == single.end() &&
                                      (coincide(route, twin, kRoughTwins) || is_better_through_centre(led, laid, land));
    if (is_centred) {
      const Route centred = through_centre(led, land);
      laid.push_back(led == route ? centred : reversed(centred));
      for (Route& branch : single) follow_route(branch, route, centred, land);
      continue;
    }
    twin.id = std::exchange(next_id, Id{static_cast<std::int32_t>(next_id) + 1});
    if (rough != single.end()) single.erase(rough);
    laid.insert(laid.end(), {route, twin});
  }
  board.routes = std::move(laid);
}

}  // namespace

void keep_routes_symmetric(Transaction& change) {
  Plan& plan = change.plan;
  if (!change.needs_twins()) return;
  if (change.cause == ChangeCause::Answer && plan.board.routes == change.before().board.routes) return;
  Board board = plan.board;
  give_routes_twins(board, change);
  if (board.routes == plan.board.routes) return;
  const Collection& collection = *plan.rules().collection;
  if (const std::string lack = lack_of_routes(board, collection);
      change.cause == ChangeCause::Edit && !change.leading_half && !lack.empty())
    throw ChoiceError("That cannot be laid with its twin. " + lack);
  const auto has_twin = [&board](const Route& route) { return twin_among(board.routes, route, board.land) != nullptr; };
  while (!keep_routes_to_collection(board, collection).empty()) board.routes = filtered(board.routes, has_twin);
  // Roads that were copied once count as shaped by hand, or a rule set might lay them afresh.
  for (Route& route : board.routes) {
    if (!board.is_symmetric && route.is(kRoad)) route.bends = bends_of(route);
  }
  const Plan single = plan;
  plan.board = std::move(board);
  std::set<std::string_view> shaped;
  if (plan.board.routes_of(kRoad) != single.board.routes_of(kRoad) && !single.board.pieces.empty()) shaped = {kRoad};
  for (const Route& route : single.board.routes) {
    if (!plan.board.has_route(route.kind->id)) shaped.insert(route.kind->id);
  }
  for (const std::string_view kind : shaped) change.note_routes({kind, RouteChange::How::Shaped, single});
  change.keep_crossings_of(single);
  change.settle();
}

}  // namespace terrain
