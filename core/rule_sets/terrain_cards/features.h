#pragma once

#include "core/rule_sets/terrain_cards/sectors.h"

/// From a card to the pieces on the table.
namespace terrain::terrain_cards {

StepKey feature_key(Square square);
Tile tile_of(const Sector& sector, const Plan& plan);
/// The plan's deck, and the rivers and bends that go with it.
std::vector<Tile> cards_to_print(const Plan& plan);
/// Lays the card's feature, which water moves aside or splits. Returns what happened, as a sentence.
std::string lay_feature(Plan& plan, const Sector& sector);

}  // namespace terrain::terrain_cards
