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
  /// The board is uneven or unfair, and the players have not said to keep it so.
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
  /// The sides are compared once the terrain and any markers are down, and never at sea.
  std::optional<Sides> sides = std::nullopt;

  [[nodiscard]] bool is_unfair() const { return sides && sides->distance_from_fair() > 0; }
  /// The scores come first, so this is null until they are even.
  [[nodiscard]] const Sides* judged_sides() const { return sides && standing.is_even() ? &*sides : nullptr; }
  /// The same, and null too for a table that is fair.
  [[nodiscard]] const Sides* unfair_sides() const { return is_unfair() ? judged_sides() : nullptr; }
};

PlanStatus status_of(const Plan& plan);

/// For boards of this plan's set-up, whatever is in the collection. Throws ChoiceError for a rule set that has none.
Odds odds_for(const Plan& plan);

}  // namespace terrain
