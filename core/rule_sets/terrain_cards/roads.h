#pragma once

#include "core/plan/plan.h"

namespace terrain::terrain_cards {

inline StepKey roads_key() { return StepKey("roads"); }

/// Lays the road network in place of any that is there. The first road joins the long edges, by way of the spot that
/// the defender chose if there is one, and a road runs through every village and town.
void lay_roads(Plan& plan);
/// True for a village or a town that no road reaches.
bool lacks_road(const Board& board, const Piece& piece);

}  // namespace terrain::terrain_cards
