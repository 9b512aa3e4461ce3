#pragma once

#include "core/plan/step.h"

namespace terrain {

/// Rolls for the way that each building faces, where it has no road to face.
SharedStep roll_entrances();

/// Drops the rolls for a square that has lost its buildings, with their lines of the log.
void forget_entrances(Plan& plan, Square square);

/// A building next to a road faces it, unless a player has turned it. One whose road has gone needs a roll again.
void face_road(Plan& plan, Id id);

}  // namespace terrain
