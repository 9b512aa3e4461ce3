#pragma once

#include "app/window/panels/table_mode/modes.h"

namespace terrain {

/// What stands beside the board while it is edited: what is selected, what can be done to that, and the palette. In
/// table mode it is read from afar, and leaves the rarer buttons to its menu.
QWidget* new_edit_page(WindowParts& parts, const Modes& modes, QWidget* parent);

}  // namespace terrain
