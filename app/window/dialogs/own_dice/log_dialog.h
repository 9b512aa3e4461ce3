#pragma once

#include <QWidget>
#include "app/window/dialogs/own_dice/own_rolls.h"

namespace terrain {

/// Lists every card, roll and edit with who made it, to be corrected or copied.
void show_log_dialog(const Session& session, OwnRolls& own_rolls, QWidget& window);

}  // namespace terrain
