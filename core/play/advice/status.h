#pragma once

#include <cstdint>
#include <optional>

#include "core/analysis/odds.h"
#include "core/play/advice/advice.h"
#include "core/play/advice/balancing.h"
#include "core/play/edits/edit_records.h"

namespace terrain {

enum class Phase : std::uint8_t {
  /// Cards or rolls remain.
  Stepping,
  /// The board is uneven, and the players have not said to keep it so.
  Balancing,
  Ready,
};

/// Where a plan stands.
struct PlanStatus {
  Phase phase = Phase::Stepping;
  Standing standing;
  /// Verdicts wait for the last card.
  bool has_verdicts = false;
  std::optional<Prompt> next;
};

PlanStatus status_of(const Plan& plan);

/// For boards of this plan's set-up, whatever is in the collection. Throws ChoiceError for a rule set that has none.
Odds odds_for(const Plan& plan);

}  // namespace terrain
