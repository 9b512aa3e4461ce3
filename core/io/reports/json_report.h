#pragma once

#include <string>
#include <vector>

#include "core/analysis/balance/suggestions.h"
#include "core/analysis/odds.h"
#include "core/analysis/sight/sight.h"
#include "core/plan/plan.h"

/// The reports for scripts, as docs/command-line.md describes them. Each is one line, without its line end.
namespace terrain {

std::string board_json(const Plan& plan);
std::string board_json(const Plan& plan, const std::vector<Suggestion>& suggestions);
std::string rule_sets_json();

std::string odds_json(const Odds& odds);

std::string sight_json(const Sight& sight);

}  // namespace terrain
