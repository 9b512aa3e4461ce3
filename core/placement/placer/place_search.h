#pragma once

#include "core/placement/placer/placer.h"

namespace terrain {

/// The search on one rung of a ladder. `lifted` count as off the table.
std::optional<Placement> place_on(const Relaxation& rung, const Board& board, const RuleTables& rules,
                                  const PlaceRequest& request, std::span<const Id> lifted);

}  // namespace terrain
