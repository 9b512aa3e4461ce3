#pragma once

#include "core/plan/plan.h"
#include "core/rules/rule_tables.h"

namespace terrain {

Point reflected(Point point, TableSize table, Mirror mirror);
Degrees reflected(Degrees way, Mirror mirror);
Polyline reflected(Polyline points, TableSize table, Mirror mirror);
void reflect(Piece& piece, const Board& board, const RuleTables& rules, Mirror mirror);

/// The pieces, routes, crossings, coast, markers and locks. Keys are left as they are.
void reflect(Board& board, const RuleTables& rules, Mirror mirror);

}  // namespace terrain
