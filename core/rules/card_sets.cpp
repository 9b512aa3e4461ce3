#include "core/rules/card_sets.h"

#include <algorithm>
#include <array>
#include <optional>

#include "core/base/text.h"
#include "core/rules/fields.h"

namespace terrain {
namespace {

constexpr std::array kSuits{Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs};

std::optional<int> rank_called(std::string_view word) {
  if (word.size() > 1 && word.ends_with('s')) word.remove_suffix(word == "sixes" ? 2 : 1);
  const std::optional<Card> card = card_called(std::string(word == "1" ? "a" : word) + " of spades");
  return card ? std::optional(card->rank) : std::nullopt;
}

/// The lowest and the highest of the ranks that the word stands for.
std::optional<std::pair<int, int>> ranks_called(std::string_view word) {
  if (word.starts_with("face") || word.starts_with("court") || word.starts_with("picture")) return std::pair{11, 13};
  if (word.starts_with("number")) return std::pair{1, 10};
  const std::vector<std::string_view> ends = split(word, '-');
  const std::optional<int> lowest = rank_called(ends.front());
  const std::optional<int> highest = rank_called(ends.back());
  if (ends.size() > 2 || !lowest || !highest) return std::nullopt;
  return std::pair{*lowest, *highest};
}

std::vector<Suit> suits_called(std::string_view word) {
  if (word == "red") return {Suit::Hearts, Suit::Diamonds};
  if (word == "black") return {Suit::Spades, Suit::Clubs};
  const std::optional<Card> card = word.size() > 2 ? card_called("ace of " + std::string(word)) : std::nullopt;
  return card ? std::vector{card->suit} : std::vector<Suit>();
}

}  // namespace

std::vector<Card> cards_called(std::string_view words) {
  if (const std::optional<Card> card = parse_card(words)) return {*card};
  std::string text = lower_case(trimmed(words));
  if (text == "joker" || text == "jokers") return {{0, Suit::Spades}, {0, Suit::Hearts}};
  if (const std::optional<Card> card = card_called(text); card && !text.ends_with('s')) return {*card};
  text = with_plain_dash(text);
  // "AS" and "2S" are spades, while "aces" and "twos" are of every suit.
  if (const std::optional<Card> card = card_called(text); card && text.size() <= 3) return {*card};
  std::vector<Suit> suits;
  std::optional<std::pair<int, int>> ranks;
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty() || word == "of" || word == "cards" || word == "card") continue;
    if (suits.empty() && !suits_called(word).empty()) {
      suits = suits_called(word);
      continue;
    }
    if (ranks) return {};
    ranks = ranks_called(word);
    if (!ranks) return {};
  }
  if (suits.empty() && !ranks) return {};
  if (suits.empty()) suits.assign(kSuits.begin(), kSuits.end());
  const auto [lowest, highest] = ranks.value_or(std::pair{1, 13});
  std::vector<Card> cards;
  for (const Suit suit : suits) {
    for (int rank = lowest; rank <= highest; ++rank) cards.push_back({rank, suit});
  }
  return cards;
}

}  // namespace terrain
