#pragma once

#include "core/rule_sets/attackers_choice/arrangements.h"

/// The rules on where each listed piece may lie.
namespace terrain::attack {

/// One turn's rule, on a board where the turns before it have been taken.
Where where_for(const Board& board, const std::vector<PlacementTurn>& turns, const PlacementTurn& turn);

/// True when a route passes near the middle, or a street near the town's centre piece.
bool route_keeps_to(const PlacementTurn& turn, const Board& board, const Route& route);
/// The places that players may send such a route through.
SpotTest legal_ground_for_route(const PlacementTurn& turn, const Board& board);

}  // namespace terrain::attack
