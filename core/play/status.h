#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <span>
#include "core/analysis/balance/cover.h"
#include "core/analysis/balance/suggestions.h"
#include "core/analysis/odds.h"
#include "core/analysis/table_check.h"
#include "core/plan/plan.h"

namespace terrain {

inline constexpr std::size_t kSuggestionsAtATime = 3;

enum class Phase : std::uint8_t {
  /// Cards or rolls remain.
  Stepping,
  /// A gap is over the largest allowed gap, and the players have not said to keep it so.
  Balancing,
  Ready,
};

/// Where a plan stands.
struct PlanStatus {
  Phase phase = Phase::Stepping;
  /// Points, or where the rule set has none, whole percentages.
  Scores scores;
  bool has_points = true;
  /// The verdict goes by this, where the rule set counts it.
  std::optional<Cover> cover;
  /// The halves that have a figure worth showing.
  std::span<const Half> shown_halves;
  bool is_even = true;
  /// Verdicts wait for the last card.
  bool has_verdicts = false;
  std::optional<Prompt> next;
};

PlanStatus status_of(const Plan& plan);
/// The share, from 0 to 1, that a rule set with no points shows for this half.
double share_of(Half half, const Plan& plan);
/// "7", "−2", "18%" or "4 hard, 2 soft".
std::string figure_text(Half half, const PlanStatus& status);
/// The verdict on this half and the one opposite.
Verdict verdict_on(Half half, const PlanStatus& status);
/// "on the limit, gap 3" or "even in cover".
std::string verdict_text(Half half, const PlanStatus& status);
/// "The top half is 5 behind".
std::string headline(const PlanStatus& status, int max_gap);
/// "A gap of up to 2 is allowed."
std::string allowance_text(const PlanStatus& status, int max_gap);

/// True for a board that is even, and where cover decides that, has the points of its long sides within the aim too.
bool needs_no_fix(const Plan& plan);

/// The first `count` suggestions for the board as it stands, in the rules' order. Of those that are equally short, one
/// that also mends a finding of the table check comes first.
std::vector<Suggestion> suggestions_for(const Plan& plan, std::size_t count);
/// The findings about bare ground that the plan has, and that `result` has not.
std::vector<Check> findings_mended(const Plan& plan, const Plan& result);
/// The plan with its first suggestion accepted, if it has one.
Plan balanced(Plan plan);

/// True when the plan holds something that its seed alone would not give again.
bool has_edits(const Plan& plan);
/// True as well once it has a title or notes, or cards have been drawn during the game.
bool is_worth_saving(const Plan& plan);

/// For boards of this plan's set-up, whatever is in the collection. Throws ChoiceError for a rule set that has none.
Odds odds_for(const Plan& plan);

bool is_even_on_points(const Plan& plan);

}  // namespace terrain
