#pragma once

#include <QWidget>
#include <optional>

#include "core/plan/battle.h"

namespace terrain {

/// Asks for the names of the fleets, their turn cards and their ships. A ship that stays keeps its record.
std::optional<Battle> ask_for_fleets(const Battle& battle, QWidget& window);

}  // namespace terrain
