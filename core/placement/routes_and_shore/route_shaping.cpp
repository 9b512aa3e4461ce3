#include "core/placement/routes_and_shore/route_shaping.h"

#include <algorithm>
#include "core/base/limits.h"
#include "core/geometry/curve.h"

namespace terrain {
namespace {

/// A line turns where it strays this far from straight.
constexpr Inches kLeastBend = 1.1;
/// Bends are never closer than this, so that each can be taken hold of.
constexpr Inches kBetweenBends = 1.5;
constexpr Inches kSnap = 1.5;

Polyline part_of(const Polyline& line, std::size_t first, std::size_t last) {
  return {line.begin() + static_cast<std::ptrdiff_t>(first), line.begin() + static_cast<std::ptrdiff_t>(last) + 1};
}

/// The line, cut at its bends. Each stretch has two points or more.
std::vector<Polyline> stretches_of(const Route& route) {
  const Polyline& line = *route.points;
  const Polyline bends = bends_of(route);
  std::vector<Polyline> stretches;
  std::size_t start = 0;
  for (std::size_t bend = 1; start + 1 < line.size(); ++bend) {
    const std::size_t end = bend + 1 < bends.size() ? nearest_index(line, bends[bend], start + 1) : line.size() - 1;
    stretches.push_back(part_of(line, start, end));
    start = end;
  }
  return stretches;
}

/// A change that would leave no line, or more of one than a plan may hold, is not made.
Route joined_up(Route route, const std::vector<Polyline>& stretches) {
  Polyline line{rounded(stretches.front().front())};
  Polyline bends = line;
  for (const Polyline& stretch : stretches) {
    for (const Point point : rounded(stretch)) {
      if (point != line.back()) line.push_back(point);
    }
    if (line.back() != bends.back()) bends.push_back(line.back());
  }
  if (line_length(line) < kBetweenBends || line.size() > limits::kPoints || bends.size() < 2) return route;
  route.points = Shared(std::move(line));
  route.bends = std::move(bends);
  return route;
}

/// Carries the stretch's last point by `shift`. An end that is held keeps its direction, so the line gets no kink.
Polyline pulled(Polyline stretch, Point shift, bool holds_first, bool holds_last) {
  stretch = resampled(stretch, std::min(1.0, line_length(stretch) / 12));
  const auto steps = static_cast<double>(stretch.size() - 1);
  for (std::size_t i = 1; i < stretch.size(); ++i) {
    const double along = static_cast<double>(i) / steps;
    double share = holds_first ? along * along : along;
    if (holds_last) share = holds_first ? along * along * (3 - (2 * along)) : along * (2 - along);
    stretch[i] = stretch[i] + shift * share;
  }
  return stretch;
}

Polyline reversed(Polyline line) {
  std::ranges::reverse(line);
  return line;
}

Polyline kept_on(Polyline line, TableSize table) {
  if (line_length(line) > 1) line = resampled(line, 1);
  for (Point& point : line) point = table.box().nearest(point);
  return line;
}

bool flows_with(const Route& one, const Route& other) {
  return one.id != other.id && one.is_water() == other.is_water();
}

Point end_near(Point to, const Route& route, const Board& board) {
  for (const Route& other : board.routes) {
    const Point on_it = nearest_on_line(*other.points, to);
    if (flows_with(route, other) && distance(on_it, to) < std::max(kSnap, other.width / 2)) return on_it;
  }
  const Edge edge = nearest_edge(to, board.land.box());
  const Inches short_by = distance_from(edge, to, board.land.box());
  return short_by > kSnap ? to : to - (inwards_from(edge) * short_by);
}

Route carried_to(const Route& route, std::size_t bend, Point to, TableSize table) {
  std::vector<Polyline> stretches = stretches_of(route);
  const std::size_t count = stretches.size();
  if (bend > count) return route;
  const Point shift = to - (bend < count ? stretches[bend].front() : stretches.back().back());
  const bool is_inner = bend > 0 && bend < count;
  if (bend > 0) stretches[bend - 1] = kept_on(pulled(stretches[bend - 1], shift, bend > 1, is_inner), table);
  if (bend < count)
    stretches[bend] = reversed(kept_on(pulled(reversed(stretches[bend]), shift, bend + 1 < count, is_inner), table));
  return length(shift) < 0.01 ? route : joined_up(route, stretches);
}

}  // namespace

Polyline bends_of(const Route& route) {
  return route.bends.empty() ? simplified(*route.points, kLeastBend) : route.bends;
}

std::size_t nearest_bend(const Route& route, Point point) { return nearest_index(bends_of(route), point); }

std::pair<Route, std::size_t> with_bend(Route route, Point near) {
  const Point place = nearest_on_line(*route.points, near);
  const Polyline bends = bends_of(route);
  const std::size_t nearest = nearest_index(bends, place);
  if (distance(bends[nearest], place) < kBetweenBends) return {route, nearest};
  std::vector<Polyline> stretches = stretches_of(route);
  const auto cut = std::ranges::min_element(
      stretches, {}, [place](const Polyline& each) { return distance(nearest_on_line(each, place), place); });
  const Polyline whole = cut->size() < 3 ? resampled(*cut, 1) : *cut;
  if (whole.size() < 3) return {route, nearest};
  const std::size_t index = std::clamp<std::size_t>(nearest_index(whole, place), 1, whole.size() - 2);
  *cut = part_of(whole, index, whole.size() - 1);
  stretches.insert(cut, part_of(whole, 0, index));
  route = joined_up(std::move(route), stretches);
  const std::size_t added = nearest_index(bends_of(route), whole[index]);
  return {std::move(route), added};
}

Route with_bend_moved(Route route, std::size_t bend, Point to, const Board& board) {
  const Polyline bends = bends_of(route);
  to = board.land.box().nearest(to);
  if (bend == 0 || bend + 1 == bends.size()) to = end_near(to, route, board);
  for (const std::size_t beside : {bend - 1, bend + 1}) {
    if (beside < bends.size() && distance(bends[beside], to) < kBetweenBends) return route;
  }
  return carried_to(route, bend, to, board.land);
}

Route without_bend(Route route, std::size_t bend) {
  std::vector<Polyline> stretches = stretches_of(route);
  const std::size_t count = stretches.size();
  if (count < 2 || bend > count) return route;
  if (bend > 0 && bend < count) {
    const Polyline& before = stretches[bend - 1];
    const Polyline& after = stretches[bend];
    const Inches reach = distance(before.front(), after.back()) / 3;
    Polyline guides{before.front()};
    if (bend > 1) guides.push_back(before.front() + heading(bearing(before[1] - before.front())) * reach);
    if (bend + 1 < count)
      guides.push_back(after.back() + heading(bearing(after[after.size() - 2] - after.back())) * reach);
    guides.push_back(after.back());
    if (reach < 0.3) return route;
    // The curve stays among its guides, and so within what the line covered.
    const Box covered = bounds(*route.points);
    for (Point& guide : guides) guide = covered.nearest(guide);
    stretches[bend - 1] = resampled(guides.size() > 2 ? smooth_curve(guides) : guides, 1);
  }
  stretches.erase(stretches.begin() + static_cast<std::ptrdiff_t>(std::min(bend, count - 1)));
  return joined_up(std::move(route), stretches);
}

std::vector<Id> put_route(Board& board, const Route& route) {
  std::vector<Id> moved{route.id};
  const Route old = *board.find_route(route.id);
  for (Route& each : board.routes) {
    if (each.id == route.id) each = route;
    if (!flows_with(each, route)) continue;
    for (const bool is_last : {false, true}) {
      const Point end = is_last ? each.points->back() : each.points->front();
      const Point on_it = nearest_on_line(*route.points, end);
      if (distance(nearest_on_line(*old.points, end), end) >= 0.2 || distance(on_it, end) <= 0.2) continue;
      each = carried_to(each, is_last ? stretches_of(each).size() : 0, on_it, board.land);
      moved.push_back(each.id);
    }
  }
  return moved;
}

std::optional<Route> route_through(const Board& board, const Shared<RouteKind>& kind, const Polyline& course,
                                   Inches width) {
  Route route{board.unused_id(), kind, rounded(width), {}, {}, board.is_locked(kind->id), {}};
  for (const Point& place : course) {
    const Point on_land = board.land.box().nearest(place);
    const bool is_last = &place == &course.back();
    const Point bend = rounded(route.bends.empty() || is_last ? end_near(on_land, route, board) : on_land);
    const bool is_close = !route.bends.empty() && distance(route.bends.back(), bend) < kBetweenBends;
    if (is_close && is_last && route.bends.size() > 1) route.bends.back() = bend;
    if (!is_close) route.bends.push_back(bend);
  }
  if (route.bends.size() < 2) return std::nullopt;
  const Polyline curve = curve_through(route.bends, false);
  Polyline line = resampled(curve, std::max(1.0, 2 * line_length(curve) / limits::kPoints));
  for (Point& point : line) point = rounded(board.land.box().nearest(point));
  route.points = Shared(std::move(line));
  return route;
}

Route shifted(Route route, Point by, TableSize land) {
  Polyline points = *route.points;
  for (Point& point : points) {
    const double along = by.x != 0 ? point.x / land.width : point.y / land.height;
    point = rounded(point + (by * (4 * along * (1 - along))));
  }
  route.points = Shared(std::move(points));
  route.bends = bends_of(route);
  return route;
}

}  // namespace terrain
