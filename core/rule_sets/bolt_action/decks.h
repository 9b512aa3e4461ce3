#pragma once

#include "core/plan/plan.h"

/// What each half is dealt from: its cards, and its share of a collection.
namespace terrain::bolt {

/// Gives the rule set its hooks for both, and a group of the deck for each owned piece that has a card.
void define_decks(RuleSet& rule_set);

}  // namespace terrain::bolt
