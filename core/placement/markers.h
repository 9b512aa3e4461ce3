#pragma once

#include "core/board/board.h"
#include "core/plan/chance.h"

/// Laying deployment zones, and carrying markers to other land.
namespace terrain {

/// The zones of a value of the `deployment` option. The first zone's name is that of one side, and the rest are the
/// other's.
std::vector<Zone> zones_for(const Board& board, std::string_view deployment, Chance chance);

/// The part of a zone's outline that is not the table's edge or the land's, and that players drag it by.
std::vector<Polyline> inner_border(const Board& board, const Zone& zone);

/// A strip or a landing gets deeper or shallower, and any other zone moves.
Zone dragged(const Board& board, Zone zone, Point by);

}  // namespace terrain
