#include "core/placement/by_hand/snapping.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/placer/outline.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

/// What is put at a route's side leaves this much, as that is not quite straight.
constexpr Inches kVerge = 0.1;
/// Two sides that are further apart than this are not neighbours.
constexpr Inches kInLine = 4;

/// A move of `by` inches in the direction `way` would bring something into line with `guide`.
struct Pull {
  Point way;
  Inches by = 0;
  Polyline guide;
};
using Pulls = std::vector<Pull>;

Pull pull_to_line(Point place, Point from, Point to) {
  const Point way = heading(bearing(to - from) + 90);
  return {way, dot(from - place, way), {from, to}};
}

Pulls pulls_to_centre_lines(Point place, const Board& board) {
  const Box land = board.land.box();
  const Point middle = land.centre();
  return {pull_to_line(place, {middle.x, land.top}, {middle.x, land.bottom}),
          pull_to_line(place, {land.left, middle.y}, {land.right, middle.y})};
}

/// Brings the nearest of the places to `margin` from each route's side.
void add_pulls_to_routes(const Polyline& places, Inches margin, const Board& board, Pulls& pulls) {
  for (const Route& route : board.routes) {
    const auto step_from_route = [&route](Point place) { return place - nearest_on_line(*route.points, place); };
    const Point place = std::ranges::min(places, {}, [&](Point each) { return squared_length(step_from_route(each)); });
    const Point step = step_from_route(place);
    const Point way = heading(bearing(step));
    const Point side = place - step + (way * (route.width / 2));
    pulls.push_back(
        {way, (route.width / 2) + margin - length(step), {side + turned(way * 2, 90), side - turned(way * 2, 90)}});
  }
}

bool is_wall(const Piece& piece, const RuleTables& rules) {
  const PieceType& type = rules.type(piece.type);
  return type.shape == Shape::Corner || how_drawn(type) == Drawn::AsLine ||
         (type.role == Role::Barrier && piece.outline->size() == 4 && piece.width > piece.depth);
}

bool has_straight_sides(const Piece& piece, const RuleTables& rules) {
  const Shape shape = rules.type(piece.type).shape;
  return shape == Shape::Box || shape == Shape::Corner;
}

Polyline ends_of_wall(const Piece& wall) {
  const Polyline middle = middle_of_strip(*wall.outline);
  return {middle.front(), middle.back()};
}

/// Brings each side of the outline into line with each parallel side of the other that is near.
void add_pulls_to_sides(const Polygon& outline, const Polygon& other, Pulls& pulls) {
  constexpr double kParallel = 0.02;
  const Polyline own = closed(outline);
  const Polyline its = closed(other);
  for (const std::size_t one : indices_of(outline)) {
    const Point along = own[one + 1] - own[one];
    for (const std::size_t two : indices_of(other)) {
      const Point beside = its[two + 1] - its[two];
      if (std::min(length(along), length(beside)) < kBase ||
          std::abs(cross(along, beside)) > kParallel * length(along) * length(beside) ||
          !bounds(own[one], own[one + 1]).grown(kInLine).touches(bounds(its[two], its[two + 1])))
        continue;
      pulls.push_back(pull_to_line(own[one], its[two], its[two + 1]));
    }
  }
}

/// Brings the places just into touch with a rounded outline.
Pull pull_to_touch(const Polyline& places, const Polygon& outline) {
  const auto gap_at = [&outline](Point place) {
    return gap_to_sides(outline, place) * (inside(outline, place) ? -1 : 1);
  };
  const Point place = std::ranges::min(places, {}, gap_at);
  const Point edge = nearest_on_line(closed(outline), place);
  const Point way = heading(bearing(place - edge)) * (gap_at(place) < 0 ? -1 : 1);
  return {way, -gap_at(place), {edge + turned(way, 90), edge - turned(way, 90)}};
}

/// Follows the shortest pull, and then the shortest that lies across it.
Snap followed(Point place, Pulls pulls, Inches reach) {
  constexpr double kAcross = 0.25;
  std::erase_if(pulls, [reach](const Pull& pull) { return std::abs(pull.by) >= reach; });
  if (pulls.empty()) return {place, {}};
  const auto shortness = [](const Pull& pull) { return std::abs(pull.by); };
  const Pull first = std::ranges::min(pulls, {}, shortness);
  Snap snap{place + (first.way * first.by), {first.guide}};
  const Point free = turned(first.way, 90);
  std::erase_if(pulls, [free](const Pull& pull) { return std::abs(dot(pull.way, free)) < kAcross; });
  for (Pull& pull : pulls) pull.by = (pull.by - (dot(pull.way, first.way) * first.by)) / dot(pull.way, free);
  if (const auto second = std::ranges::min_element(pulls, {}, shortness);
      second != pulls.end() && shortness(*second) < reach) {
    snap.at = snap.at + (free * second->by);
    snap.guides.push_back(second->guide);
  }
  return snap;
}

/// Moves `place` so that one of `own` lies on one of `others`, if any two are within reach.
std::optional<Snap> joined(Point place, const Polyline& own, const Polyline& others, Inches reach) {
  std::optional<Snap> best;
  for (const Point one : own) {
    for (const Point other : others) {
      if (distance(one, other) >= reach) continue;
      reach = distance(one, other);
      best = {place + other - one, {closed(Box{}.grown(0.4).moved(other).corners())}};
    }
  }
  return best;
}

}  // namespace

Snap snapped_piece(const Piece& piece, Point to, const std::vector<Id>& carried, const Board& board,
                   const RuleTables& rules, Inches reach) {
  const Piece held = with_pose(piece, to, piece.turn);
  const Polyline places = resampled(closed(*held.outline), 0.5);
  const bool is_straight = has_straight_sides(held, rules);
  Pulls pulls = pulls_to_centre_lines(held.centre, board);
  add_pulls_to_routes(places, kVerge, board, pulls);
  add_pulls_to_sides(is_straight ? *held.outline : bounds(*held.outline).corners(), board.table().corners(), pulls);
  Polyline ends;
  const Box near = bounds(*held.outline).grown(kInLine);
  for (const Piece& other : board.pieces) {
    if (!near.touches(bounds(*other.outline)) || is_among(other.id, carried) || other.is_dressing()) continue;
    if (is_wall(other, rules)) std::ranges::copy(ends_of_wall(other), std::back_inserter(ends));
    if (is_straight && has_straight_sides(other, rules)) {
      add_pulls_to_sides(*held.outline, *other.outline, pulls);
    } else if (!other.traits.is_hill && bounds(*held.outline).grown(reach).touches(bounds(*other.outline))) {
      pulls.push_back(pull_to_touch(places, *other.outline));
    }
  }
  const Polyline own_ends = is_wall(held, rules) ? ends_of_wall(held) : Polyline();
  return joined(held.centre, own_ends, ends, 1.5 * reach).value_or(followed(held.centre, std::move(pulls), reach));
}

Snap snapped_corner(Point to, const Polyline& course, Inches thickness, const Board& board, const RuleTables& rules,
                    Inches reach) {
  Polyline corners;
  for (const Piece& piece : board.pieces) {
    if (!bounds(*piece.outline).grown(reach).contains(to) || !has_straight_sides(piece, rules)) continue;
    std::ranges::copy(is_wall(piece, rules) ? middle_of_strip(*piece.outline) : *piece.outline,
                      std::back_inserter(corners));
  }
  if (std::optional<Snap> corner = joined(to, {to}, corners, reach)) return *std::move(corner);
  Pulls pulls = pulls_to_centre_lines(to, board);
  add_pulls_to_routes({to}, (thickness / 2) + kVerge, board, pulls);
  if (course.empty() || to == course.back()) return followed(to, std::move(pulls), reach);
  const Point last = course.back();
  const Point ahead = heading(kSnapAngle * std::round(bearing(to - last) / kSnapAngle)) * distance(last, to);
  const Pull angle = pull_to_line(to, last, last + ahead);
  if (course.size() > 1) {
    const Point across = heading(bearing(course[1] - course[0]) + 90) * distance(course[0], to);
    pulls.push_back(pull_to_line(to, course[0], course[0] + (across * (dot(across, to - course[0]) < 0 ? -1 : 1))));
  }
  if (std::abs(angle.by) >= reach) return followed(to, std::move(pulls), reach);
  // The angle comes first, so the rest can only say how far the line goes.
  for (Pull& pull : pulls) pull.by -= dot(pull.way, angle.way) * angle.by;
  pulls.insert(pulls.begin(), {angle.way, 0, {}});
  return followed(to + (angle.way * angle.by), std::move(pulls), reach);
}

Snap snapped_bend(Point to, Inches width, const Board& board, Inches reach) {
  for (const Piece& piece : board.pieces) {
    if (!piece.entrance || reach == 0) continue;
    const Point step = door_of(piece) + (heading(piece.faces()) * ((width / 2) + kVerge));
    if (std::optional<Snap> door = joined(to, {to}, {step}, (2 * reach) + (width / 2))) return *std::move(door);
  }
  return followed(to, pulls_to_centre_lines(to, board), reach);
}

}  // namespace terrain
