#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/balance/suggestions.h"
#include "core/plan/plan.h"

namespace terrain {

inline constexpr std::size_t kSuggestionsAtATime = 3;

enum class Phase : std::uint8_t {
  /// Cards or rolls remain.
  Stepping,
  /// A gap is over the aim, and the players have not said to keep it so.
  Balancing,
  Ready,
};

/// Where a plan stands.
struct Assessment {
  Phase phase = Phase::Stepping;
  Scores scores;
  /// Verdicts wait for the last card.
  bool has_verdicts = false;
  std::optional<Prompt> next;
};

Assessment assess(const Plan& plan);

/// The first `count` suggestions for the board as it stands.
std::vector<Suggestion> suggestions_for(const Plan& plan, std::size_t count);
/// The plan with its first suggestion accepted, if it has one.
Plan balanced(Plan plan);

/// True when the plan holds something that its seed alone would not give again.
bool has_edits(const Plan& plan);

}  // namespace terrain
