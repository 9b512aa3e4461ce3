#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/table_check.h"
#include "core/play/actions.h"

namespace terrain {

/// Edits that mend a finding of the table check.
struct Remedy {
  std::vector<Action> actions;
  /// "Add tall grass at A1."
  std::string text;
};

/// It leaves no gap wider than the aim, or than it was if that is wider, and touches nothing that is locked. There is
/// no result where none has been found.
std::optional<Remedy> remedy_for(const Plan& plan, const Finding& finding);

}  // namespace terrain
