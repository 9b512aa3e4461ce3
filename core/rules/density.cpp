#include "core/rules/density.h"

#include <algorithm>
#include <iterator>

namespace terrain {

CardGroup with_count(CardGroup group, int count) {
  const std::vector<Card> own = group.cards.empty() ? std::vector{group.spare} : group.cards;
  group.cards.clear();
  for (int card = 0; card < count; ++card) group.cards.push_back(own[static_cast<std::size_t>(card) % own.size()]);
  return group;
}

bool have_same_counts(const Deck& one, const Deck& other) {
  const auto count = [](const CardGroup& group) { return group.cards.size(); };
  return std::ranges::equal(one.groups, other.groups, {}, count, count);
}

Deck usual_deck(Deck deck, int cards_dealt) {
  if (std::ssize(deck.cards()) <= cards_dealt) return deck;
  // A quarter of the squares for each group but the last, which is open ground.
  int left = cards_dealt;
  for (CardGroup& group : deck.groups) {
    group = with_count(group, &group == &deck.groups.back() ? left : cards_dealt / 4);
    left -= static_cast<int>(group.cards.size());
  }
  return deck;
}

Deck deck_of_density(const Deck& built_in, int cards_dealt, Density density) {
  Deck deck = usual_deck(built_in, cards_dealt);
  const int more = static_cast<int>(density) - static_cast<int>(Density::Standard);
  for (CardGroup& group : deck.groups) {
    const int change = &group == &deck.groups.back() ? -more * (static_cast<int>(deck.groups.size()) - 1) : more;
    group = with_count(group, static_cast<int>(group.cards.size()) + change);
  }
  return deck;
}

}  // namespace terrain
