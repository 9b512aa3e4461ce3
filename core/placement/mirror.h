#pragma once

#include "core/plan/plan.h"
#include "core/rules/rule_tables.h"

namespace terrain {

Point reflected(Point point, TableSize table, Mirror mirror);
Degrees reflected(Degrees way, Mirror mirror);
Square reflected(Square square, Grid grid, Mirror mirror);
/// `top` for `bottom` and so on, where the mirror swaps them. Any other word stays as it is.
std::string_view reflected(std::string_view side, Mirror mirror);

/// The pieces, routes, crossings, markers and locks. Keys are left as they are.
void reflect(Board& board, const RuleTables& rules, Mirror mirror);

}  // namespace terrain
