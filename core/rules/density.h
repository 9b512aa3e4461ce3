#pragma once

#include <cstdint>
#include "core/rules/rule_tables.h"

namespace terrain {

/// Changing a deck's make-up.

/// The group with this many cards, which are its own and then copies of them.
CardGroup with_count(CardGroup group, int count);

/// Whether each group has as many cards in one deck as in the other.
bool have_same_counts(const Deck& one, const Deck& other);

/// A built-in deck that holds more cards than are dealt is cut to its usual make-up.
Deck usual_deck(Deck deck, int cards_dealt);

enum class Density : std::uint8_t { Sparse, Standard, Dense };
/// Sparse has one card fewer of each red group, and dense one more.
Deck deck_of_density(const Deck& built_in, int cards_dealt, Density density);

}  // namespace terrain
