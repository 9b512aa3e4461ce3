#pragma once

#include "app/window/menus/window_parts.h"

namespace terrain {

/// The row above the board: the rule set, New board, Undo and Redo, Add, the table, the seed, Export and Print.
QWidget* new_top_bar(WindowParts& parts, QWidget* parent);

}  // namespace terrain
