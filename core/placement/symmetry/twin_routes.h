#pragma once

#include <optional>

#include "core/board/board.h"

namespace terrain {

/// Gives each route a twin under a half turn: either it is drawn through the centre and is its own, or a copy is laid,
/// whichever tangles less with the other routes. Of two twins, the one that has changed since `before` leads. A route
/// keeps most of its course in `leading`, where that is given.
void give_routes_twins(Board& board, const Board& before, std::optional<Half> leading);

void remove_routes_without_twins(Board& board);

/// The crossing that lies opposite, which at the centre is this one. It is null where there is none.
const Crossing* twin_of(const Crossing& crossing, const Board& board);

/// Puts the later of two crossings that answer for each other exactly opposite, and adds a twin where there is none.
void give_crossings_twins(Board& board);

}  // namespace terrain
