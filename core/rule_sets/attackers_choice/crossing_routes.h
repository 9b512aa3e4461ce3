#pragma once

#include "core/board/board.h"
#include "core/plan/chance.h"

/// The roads, streets and rivers that cross the table in some set-ups.
namespace terrain::attack {

/// True for `road`, `corner-road`, `middle-road`, `river`, `one-street` and `two-streets`.
bool is_route(std::string_view choice);
/// "a road from corner to corner".
std::string_view route_phrase(std::string_view choice);

/// Lays it in one of the ways that it might lie, through `spot` if there is one. It takes no heed of the pieces, but
/// for a town's centre.
void add_routes(Board& board, const StepKey& key, std::string_view choice, std::optional<Point> spot, Chance& chance);

}  // namespace terrain::attack
