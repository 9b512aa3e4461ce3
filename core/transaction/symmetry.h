#pragma once

#include "core/plan/plan.h"

/// Boards on which each piece, route, crossing, zone and objective has a twin under a half turn.
namespace terrain {

/// True for a square that is decided by hand, unless it only counts as such because it copies its twin.
bool is_decided_by_players(const Plan& plan, Square square);

/// The bottom half of a symmetric board is dealt no cards. Once the board is no longer so, those of its squares that
/// are empty are dealt again, unless the board is finished. Throws ChoiceError for a table with a coast.
void begin_symmetry(Plan& plan);
void end_symmetry(Plan& plan);

}  // namespace terrain
