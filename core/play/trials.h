#pragma once

#include <string>
#include <vector>

#include "core/analysis/table_check.h"
#include "core/play/actions.h"

namespace terrain {

/// One edit that might help with a finding of the table check.
struct Trial {
  Action action;
  /// "Enlarge the light jungle at B1".
  std::string words;
};

/// Those that disturb the board least come first.
std::vector<Trial> trials_for(const Plan& plan, const Finding& finding);

}  // namespace terrain
