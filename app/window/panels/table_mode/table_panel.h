#pragma once

#include "app/window/panels/side/parts.h"
#include "app/window/panels/table_mode/modes.h"

namespace terrain {

/// What stands beside the board in table mode: the card or die, then the suggestions, and at last the set-up walk.
QWidget* new_table_panel(WindowParts& parts, Modes& modes, QWidget* parent);

}  // namespace terrain
