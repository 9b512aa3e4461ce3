#pragma once

#include <string>
#include <vector>

#include "core/analysis/balance/suggestions.h"
#include "core/plan/plan.h"

namespace terrain {

/// A suggestion as it is put to players.
struct Advice {
  Suggestion suggestion;
  /// Why it has its place, for the first and for the shortest.
  std::string rank;
  /// "Add a house at C2."
  std::string what;
  /// "The top half is 5 behind, and this evens it."
  std::string why;
};

/// Up to `count` of them, from the one at `first`. The one with the fewest changes is first or second.
std::vector<Advice> advice_for(const Plan& plan, std::size_t first, std::size_t count);

}  // namespace terrain
