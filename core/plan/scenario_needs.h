#pragma once

#include "core/plan/plan.h"
#include "core/rules/scenario.h"

namespace terrain {

/// The key of the step that fits a board to its scenario.
inline StepKey scenario_key() { return StepKey("scenario"); }

/// Null where none is chosen.
const Scenario* scenario_of(const Plan& plan);

/// How a board stands with its scenario.
struct ScenarioNeeds {
  /// As few pieces as meet the needs that are met.
  std::vector<const Piece*> met_by;
  /// The type of each piece that it lacks. That of a structure is empty, as any will do.
  std::vector<std::string> lacking;
};

ScenarioNeeds scenario_needs(const Plan& plan);

/// "two structures", "a tower fort".
std::string needs_text(const Scenario& scenario, const RuleTables& rules);

/// A sentence, for a board that was fitted to its scenario and lacks something all the same. Otherwise it is empty.
std::string scenario_lack(const Plan& plan);

}  // namespace terrain
