#pragma once

#include "core/play/actions.h"

namespace terrain {

/// The actions on the table, the options, the markers and the title, for `apply_action`.
Plan perform(const Plan& plan, ResizeTable action);
Plan perform(Plan plan, const SetOption& action);
Plan perform(const Plan& plan, const Customise& action);
Plan perform(Plan plan, const SetMarkers& action);
Plan perform(Plan plan, const SetTitle& action);

}  // namespace terrain
