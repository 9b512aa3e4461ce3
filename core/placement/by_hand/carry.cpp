#include "core/placement/by_hand/carry.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/geometry/curve.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/placer/outline.h"
#include "core/placement/routes_and_shore/route_shaping.h"

namespace terrain {
namespace {

/// Takes the last piece out of `waiting`, with all that lie together with it.
std::vector<Piece*> take_group(std::vector<Piece*>& waiting) {
  std::vector<Piece*> group{waiting.back()};
  waiting.pop_back();
  for (std::size_t member = 0; member < group.size(); ++member) {
    const Box near = bounds(*group[member]->outline).grown(kBase);
    const auto is_near = [&near](const Piece* piece) { return near.touches(bounds(*piece->outline)); };
    std::ranges::copy_if(waiting, std::back_inserter(group), is_near);
    std::erase_if(waiting, is_near);
  }
  return group;
}

bool all_fits(const Board& board, const Box& land) {
  const auto holds = [&land](Point place) { return land.contains(place); };
  return std::ranges::all_of(board.pieces,
                             [&](const Piece& piece) { return piece.is_dressing() || holds(piece.centre); }) &&
         std::ranges::all_of(board.objectives, holds, &Objective::at) &&
         std::ranges::all_of(board.zones, [&](const Zone& zone) { return std::ranges::all_of(zone.outline, holds); }) &&
         std::ranges::all_of(board.routes,
                             [&](const Route& route) { return std::ranges::all_of(*route.points, holds); });
}

}  // namespace

Point Carry::of(Point place) const {
  return rounded(keeps_ground ? place + shift.value_or(Point{}) : stretched(place, from, to));
}

std::optional<Route> Carry::of(Route route) const {
  const auto carried = [this](const Polyline& line) { return mapped(line, [this](Point place) { return of(place); }); };
  route.points = Shared(carried(*route.points));
  route.bends = carried(route.bends);
  if (!keeps_ground || to.box().holds(bounds(*route.points))) return route;
  const std::vector<Polyline> parts = clipped(*route.points, to.box());
  if (parts.empty()) return std::nullopt;
  route.points = Shared(rounded(std::ranges::max(parts, {}, line_length)));
  route.bends.clear();
  route.bends = bends_of(route);
  return line_length(*route.points) >= kBase ? std::optional(route) : std::nullopt;
}

Carry carry_to(const Plan& plan, TableSize land, const Box& table) {
  const Box old = plan.board.table();
  Carry carry{plan.board.land, land};
  if (distance({old.width(), old.height()}, {table.width(), table.height()}) < 0.02)
    carry.shift = table.corner() - old.corner();
  carry.keeps_ground = plan.info().is_blank() && (carry.shift || all_fits(plan.board, land.box()));
  if (carry.keeps_ground && !carry.shift) carry.from = land;
  return carry;
}

bool keeps_its_spot(const Piece& piece) { return piece.is_placed() && piece.needs == Needs::Land; }

void carry_placed_pieces(Board& board, const Carry& carry) {
  const TableSize from = carry.from;
  const TableSize to = carry.to;
  const std::optional<Point> shift = carry.shift;
  std::vector<Piece*> waiting;
  for (Piece& piece : board.pieces) {
    const Piece* hill = board.find(piece.hill().value_or(Id{}));
    if (!piece.is_placed() && (hill == nullptr || !hill->is_placed())) continue;
    if (!shift || piece.needs != Needs::Land) {
      waiting.push_back(&piece);
    } else if (*shift != Point{}) {
      set_pose(piece, piece.centre + *shift, piece.turn);
    }
  }
  while (from != to && !waiting.empty()) {
    const std::vector<Piece*> group = take_group(waiting);
    const Box centres =
        bounds(mapped(group, [&from](const Piece* piece) { return from.box().nearest(piece->centre); }));
    const Box room = to.box().room_for(centres);
    const Point along = stretched(centres.centre(), from, to) - centres.centre();
    for (Piece* piece : group) {
      // A group that is larger than the new land cannot keep its shape.
      const Point ashore = from.box().nearest(piece->centre);
      set_pose(*piece, piece->centre + (room.is_empty() ? stretched(ashore, from, to) - ashore : room.nearest(along)),
               piece->turn);
    }
  }
}

void carry_routes(Board& board, const Carry& carry) {
  board.land = carry.to;
  for (const Route& route : std::exchange(board.routes, {})) {
    if (const std::optional<Route> carried = carry.of(route)) board.routes.push_back(*carried);
  }
}

void carry_markers(Board& board, const Carry& carry) {
  const auto move = [&](Point& place) { place = rounded(board.table().nearest(carry.of(place))); };
  for (Objective& objective : board.objectives) move(objective.at);
  for (Zone& zone : board.zones) std::ranges::for_each(zone.outline, move);
}

}  // namespace terrain
