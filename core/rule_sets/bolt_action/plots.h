#pragma once

#include "core/plan/plan.h"

/// Laying a square's piece, and a building's garden with it.
namespace terrain::bolt {

/// The type of this kind that belongs in the board's region.
const PieceType& regional_type(const Board& board, const RuleTables& rules, const TerrainKind& kind);

/// The table that the square's piece calls for next: its garden, the garden's side or its facing. Empty for none.
std::string_view detail_due(const Plan& plan, Square square);

void add_dealt_piece(Plan& plan, Square square, const TerrainKind& kind, const PieceType& type);
/// Lays a square's piece afresh, once a roll for its garden or its facing has been made or taken back.
void follow_detail(Plan& plan, const StepKey& detail);
/// After an edit: gardens follow their houses or go with them, and doors face the road.
void tend_plots(Plan& plan);

}  // namespace terrain::bolt
