#pragma once

#include "core/plan/plan.h"

/// Rolling part of a board again. What is locked stays, and a ChoiceError gives the reason where nothing can be done.
namespace terrain {

/// A square keeps its card and rolls its dice again. A sector gets a new card.
Plan rerolled_square(const Plan& plan, Square square);
/// Another spot for a loose piece, or another roll for one that a roll put there.
Plan rerolled_piece(const Plan& plan, Id id);
/// The half's cards are dealt again.
Plan rerolled_half(const Plan& plan, Half half);
Plan rerolled_routes(const Plan& plan);
/// Whatever was rolled of it, its shore, and its docks and boats.
Plan rerolled_coast(const Plan& plan);
Plan rerolled_whole(const Plan& plan);

}  // namespace terrain
