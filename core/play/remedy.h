#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/table_check.h"
#include "core/play/descriptions.h"

namespace terrain {

/// Edits that mend a finding of the table check.
struct Remedy {
  std::vector<Action> actions;
  std::vector<ChangeText> changes;
};

/// It leaves the board no further from even than it was, and touches nothing that is locked. There is
/// no result where none has been found.
std::optional<Remedy> remedy_for(const Plan& plan, const Finding& finding);

}  // namespace terrain
