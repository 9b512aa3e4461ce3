#pragma once

#include <string>
#include <vector>

#include "core/analysis/balance/suggestions.h"
#include "core/analysis/odds.h"
#include "core/analysis/sight/sight.h"
#include "core/plan/plan.h"

/// The reports for people. Each ends its last line.
namespace terrain {

/// "Blood & Plunder board, seed 1720, 48 × 36″".
std::string title_text(const Plan& plan);
/// The cards, rolls and edits.
std::string log_text(const Plan& plan);
/// The grid, the scores and the verdicts. It can be pasted back as a typed grid.
std::string board_text(const Plan& plan);
/// The suggestions, numbered where there are several, each with the scores that it gives.
std::string suggestions_text(const Plan& plan, const std::vector<Suggestion>& suggestions);
/// The seed, the scores and the worse verdict, on one line.
std::string summary_text(const Plan& plan);
std::string rule_sets_text();

/// Every card, roll and edit on a line of its own, with who made it.
std::string full_log_text(const Plan& plan);

std::string odds_text(const Odds& odds, int max_gap);

std::string sight_text(const Plan& plan, const Sight& sight);

}  // namespace terrain
