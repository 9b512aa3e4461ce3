#pragma once

#include "core/analysis/table_check.h"
#include "core/play/actions.h"

namespace terrain {

inline constexpr std::size_t kSuggestionsAtATime = 3;

/// A suggestion or a finding of the table check, as it is put to players.
struct Advice {
  /// They have been tried, and work. There are none for a finding that nothing mends.
  std::vector<Action> actions;
  /// What to do: "Add a house at C2." Where nothing can be done, it is what is amiss.
  std::string sentence;
  /// Why: "This evens the halves." or "The top left quarter is bare."
  std::string detail;
  /// It marks the fix for the sides, and the suggestion with the fewest changes where that is not the first.
  std::string caption;
  /// The check that it comes from, which players may ignore, and the ground that this is about.
  std::optional<Check> check = std::nullopt;
  std::vector<Polygon> places;
};

/// Up to `count` suggestions, from the one at `first`. The one with the fewest changes is first or second.
std::vector<Advice> balance_advice(const Plan& plan, std::size_t first, std::size_t count);
/// Single edits that might help with a finding of the table check. Those that disturb the board least come first.
std::vector<Action> trials_for(const Plan& plan, const Finding& finding);
/// A finding with its remedy, which leaves the board as even and as fair as it was and touches nothing locked.
Advice remedy_advice(const Plan& plan, const Finding& finding);
/// That for each finding that players have not ignored. A table that favours a side has several fixes, and `idea` picks
/// one, from 0. Past the last it is the first again.
std::vector<Advice> check_advice(const Plan& plan, std::size_t idea = 0, std::span<const Check> checks = kChecks);

}  // namespace terrain
