#pragma once

#include "core/board/board.h"
#include "core/plan/chance.h"

/// The line of the shore, and the routes that run on to it.
namespace terrain {

/// A coast of this shape for the board's land. With no `depth` it is for a game at sea.
Coast sketched_coast(const Board& board, std::string_view shape, Edge sea_edge, Inches depth, Chance chance);

/// The least and the most water that a shore may leave. All the land stays dry, and some sea is left everywhere.
std::pair<Inches, Inches> water_limits(const Board& board);

/// The board's coast with its shore drawn out or in, by as much as this drag is, and less and less to each side.
Coast with_shore_moved(const Board& board, Point from, Point to);

/// The points of the shore that players take hold of by keyboard, at even steps from end to end.
Polyline shore_handles(const Shore& shore);

/// For each route that ends at the land's seaward edge, the length that carries it on to the water. These are not
/// among the board's routes, so that a coast changes no roll that depends on where the routes lie.
std::vector<Route> ways_to_water(const Board& board);

/// The board's routes, each with its way to the water.
std::vector<Route> whole_routes(const Board& board);

}  // namespace terrain
