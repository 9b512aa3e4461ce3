#pragma once

#include <functional>
#include "core/board/board.h"

namespace terrain {

/// Shaping a route by hand. A change reaches only as far as the bends on each side, and the rest of the line stays.

/// The points that can be dragged: the two ends, and between them each place where the line turns.
Polyline bends_of(const Route& route);

/// The place of the bend that is nearest to the point, in the list that `bends_of` gives.
std::size_t nearest_bend(const Route& route, Point point);

/// The route with a bend at its nearest point to `near`, unless one is there already, and that bend's place in the
/// list.
std::pair<Route, std::size_t> with_bend(Route route, Point near);
/// An end keeps to the table's edge, or to another branch, when it is put close to one.
Route with_bend_moved(Route route, std::size_t bend, Point to, const Board& board);
/// The line runs smoothly past where the bend was. Taking away an end shortens the route.
Route without_bend(Route route, std::size_t bend);

/// Puts the route on the board in place of the one with its id. Branches that ended on the old line follow it. It
/// returns the ids of all that moved, its own first.
std::vector<Id> put_route(Board& board, const Route& route);
/// The route that curves through these places, which are its bends. An end keeps to the table's edge, or to another
/// branch, when it is close to one. There is none where the places are too close together to make a line.
std::optional<Route> route_through(const Board& board, const Shared<RouteKind>& kind, const Polyline& course,
                                   Inches width);

/// The route moved bodily along one axis. The move fades towards the two edges that it would otherwise leave or cross.
Route shifted(Route route, Point by, TableSize land);

}  // namespace terrain
