#pragma once

#include "core/plan/plan.h"
#include "core/rules/rules.h"

/// Laying a square's piece, and a building's garden with it.
namespace terrain::bolt {

/// The sort of this kind that belongs in the board's region.
const Sort& regional_sort(const Board& board, const Rules& rules, const Kind& kind);

void add_rolled_piece(Plan& plan, const Rules& rules, Square square, const Kind& kind);
/// Lays the square's piece afresh, with the facing and the garden that have been rolled for it so far.
void lay_plot(Plan& plan, const Rules& rules, Square square);
/// After an edit: gardens follow their houses or go with them, and doors face the road.
void tend_plots(Plan& plan, const Rules& rules);

}  // namespace terrain::bolt
