#pragma once

#include "app/window/panels/table_mode/modes.h"

namespace terrain {

/// The column beside the board. It shows the editor's page while that is open, and otherwise the panel of the mode.
QWidget* new_panels(WindowParts& parts, Modes& modes, QWidget* parent);

}  // namespace terrain
