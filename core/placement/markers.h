#pragma once

#include "core/board/board.h"
#include "core/plan/chance.h"

/// Laying deployment zones and objectives.
namespace terrain {

/// The zones of a value of the `deployment` option. The first zone's name is that of one side, and the rest are the
/// other's.
std::vector<Zone> zones_for(const Board& board, std::string_view deployment, Chance chance);

/// The part of a zone's outline that is not the table's edge or the land's, and that players drag it by.
std::vector<Polyline> inner_border(const Board& board, const Zone& zone);

/// A strip or a landing gets deeper or shallower, and any other zone moves.
Zone dragged(const Board& board, Zone zone, Point by);

/// Lays objectives on open ground that can be walked to, as near to one side's zones as to the other's: in pairs that
/// face each other through the middle, and any odd one halfway between the sides. On a symmetric board the odd one lies
/// at the very centre, or where no model could come there, is made up to a pair.
void lay_objectives(Board& board, std::size_t count, Chance chance);

/// Lays them again near where they are, if a piece or water has come to lie on any, or one lacks the twin that it
/// should have.
void keep_objectives_open(Board& board);

/// Carries the zones and objectives to their places on land that has changed its size.
void stretch_markers(Board& board, TableSize old_land);

}  // namespace terrain
