#pragma once

#include "app/window/menus/window_parts.h"

namespace terrain {

/// The tools, as a column of icons beside the board.
QWidget* new_tool_strip(WindowParts& parts, QWidget* parent);

}  // namespace terrain
