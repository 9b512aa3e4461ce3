#pragma once

#include "core/plan/plan.h"

namespace terrain {

/// Formats 1 and 2 record neither edits nor twins. This works them out once, from the log and from the board.
void record_edits_of_format_2(Plan& plan);
/// For a file that does not say whether its plan was edited.
bool logs_an_edit(const Plan& plan);

}  // namespace terrain
