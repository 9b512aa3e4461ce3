#pragma once

#include <array>
#include "core/board/grid.h"
#include "core/board/limits.h"
#include "core/rules/rules.h"

namespace terrain {

/// How boards come out as dealt, worked out exactly from the deck and the tables.
struct Odds {
  double mean_half = 0;
  /// The chance that both gaps are this or less.
  std::array<double, limits::kLargestAim + 1> within{};
};

/// For a rule set that deals `deck` on the squares of each half, and rolls on a table for each red card.
Odds odds_of(const Rules& rules, const Deck& deck, Grid grid);

}  // namespace terrain
