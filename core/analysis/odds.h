#pragma once

#include <array>
#include "core/base/limits.h"
#include "core/board/grid.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// How boards come out as dealt, worked out exactly from the deck and the tables.
struct Odds {
  double mean_half = 0;
  /// The chance that both gaps are this or less.
  std::array<double, limits::kLargestMaxGap + 1> within{};
};

/// For a rule set that deals `deck` on the squares of each half, and rolls on a table for each red card.
Odds odds_of(const RuleTables& rules, const Deck& deck, Grid grid);

}  // namespace terrain
