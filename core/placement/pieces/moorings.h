#pragma once

#include "core/board/board.h"
#include "core/plan/chance.h"
#include "core/rules/rule_tables.h"

/// Choosing where docks, boats and the like lie on a coast.
namespace terrain {

/// Lays a piece of this type, or of its kind from the collection, and returns it. A dock goes to the end of a road or
/// to the quay, a boat to a dock or the beach, a ship to anchor with its bow to the wind, and anything else on the
/// quay. It is null where there is no room, or none is left.
const Piece* moor(Board& board, const RuleTables& rules, std::string_view type, const StepKey& placed_by,
                  Chance& chance);

}  // namespace terrain
