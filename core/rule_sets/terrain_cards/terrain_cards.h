#pragma once

#include "core/rule_sets/terrain_cards/sectors.h"

namespace terrain::terrain_cards {

/// Adds the steps and hooks to a rule set that has its info and its rules.
void define(RuleSet& rule_set);

inline StepKey feature_key(Square square) { return StepKey("feature", square); }
Tile tile_of(const Sector& sector, const Plan& plan);
/// The plan's deck, and the rivers and bends that go with it.
std::vector<Tile> cards_to_print(const Plan& plan);
/// Lays the card's feature, which water moves aside or splits. Returns what happened, as a sentence.
std::string lay_feature(Plan& plan, const Sector& sector);

inline StepKey roads_key() { return StepKey("roads"); }

/// Lays the road network in place of any that is there. The first road joins the long edges, by way of the spot that
/// the defender chose if there is one, and a road runs through every village and town.
void lay_roads(Plan& plan);
/// True for a village or a town that no road reaches.
bool lacks_road(const Board& board, const Piece& piece);

}  // namespace terrain::terrain_cards
