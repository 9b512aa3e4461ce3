#pragma once

#include <vector>

#include "core/board/board.h"

namespace terrain {

/// True when a half turn lays each objective on one of them.
bool have_twins(const std::vector<Objective>& objectives, TableSize land);

/// Does to the twin of each zone and objective what has been done to that since `before`: it is moved, added or
/// removed. One at the centre is its own twin. Throws ChoiceError where the twins would pass the limit.
void give_markers_twins(Board& board, const Board& before);

}  // namespace terrain
