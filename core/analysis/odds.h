#pragma once

#include "core/plan/rule_set.h"

namespace terrain {

/// For a rule set that deals `deck` on the squares of each half, and rolls on a table for each red card.
Odds odds_of(const RuleTables& rules, const Deck& deck, Grid grid);

}  // namespace terrain
