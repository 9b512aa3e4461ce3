#include "core/rules/card.h"

#include <algorithm>
#include <array>
#include "core/base/find.h"
#include "core/base/text.h"
#include "core/rules/fields.h"

namespace terrain {
namespace {

constexpr std::array<std::string_view, 14> kRankNames{"Joker", "A", "2", "3",  "4", "5", "6",
                                                      "7",     "8", "9", "10", "J", "Q", "K"};
constexpr std::array<std::string_view, 4> kSuitSigns{"♠", "♥", "♦", "♣"};
constexpr std::string_view kSuitLetters = "SHDC";

/// Reads "q" or "queen".
std::optional<int> rank_called(std::string_view word) {
  constexpr std::array<std::string_view, 14> kRankWords{"",      "ace",   "two",  "three", "four", "five",  "six",
                                                        "seven", "eight", "nine", "ten",   "jack", "queen", "king"};
  for (std::size_t rank = 1; rank < kRankWords.size(); ++rank) {
    if (word == kRankWords.at(rank) || word == lower_case(kRankNames.at(rank))) return static_cast<int>(rank);
  }
  return std::nullopt;
}

/// Reads "hearts", "heart", "h" or "♥".
std::optional<Suit> suit_called(std::string_view word) {
  for (std::size_t suit = 0; const std::string_view name : {"spades", "hearts", "diamonds", "clubs"}) {
    if (is_one_of(word, {name, name.substr(0, name.size() - 1), name.substr(0, 1), kSuitSigns.at(suit)}))
      return static_cast<Suit>(suit);
    ++suit;
  }
  return std::nullopt;
}

/// The lowest and the highest of the ranks that the word stands for.
std::optional<std::pair<int, int>> ranks_called(std::string_view word) {
  if (word.starts_with("face") || word.starts_with("court") || word.starts_with("picture")) return std::pair{11, 13};
  if (word.starts_with("number")) return std::pair{1, 10};
  const std::vector<std::string_view> ends = split(word, '-');
  const auto rank_at = [](std::string_view end) {
    if (end.size() > 1 && end.ends_with('s')) end.remove_suffix(end == "sixes" ? 2 : 1);
    return end == "1" ? 1 : rank_called(end);
  };
  const std::optional<int> lowest = rank_at(ends.front());
  const std::optional<int> highest = rank_at(ends.back());
  if (ends.size() > 2 || !lowest || !highest) return std::nullopt;
  return std::pair{*lowest, *highest};
}

std::vector<Suit> suits_called(std::string_view word) {
  if (word == "red") return {Suit::Hearts, Suit::Diamonds};
  if (word == "black") return {Suit::Spades, Suit::Clubs};
  const std::optional<Suit> suit = suit_called(with_replaced(std::string(word), {"\uFE0F"}, ""));
  return suit && word.size() > 2 ? std::vector{*suit} : std::vector<Suit>();
}

}  // namespace

std::string Card::rank_name() const { return std::string(kRankNames.at(static_cast<std::size_t>(rank))); }

std::string Card::name() const {
  return is_joker() ? rank_name() : rank_name().append(kSuitSigns.at(static_cast<std::size_t>(suit)));
}

std::string Card::code() const { return rank_name() + kSuitLetters.at(static_cast<std::size_t>(suit)); }

std::optional<Card> parse_card(std::string_view code) {
  if (code.empty()) return std::nullopt;
  const std::size_t suit = kSuitLetters.find(code.back());
  const std::string_view* rank = find_in(kRankNames, code.substr(0, code.size() - 1));
  if (suit == std::string_view::npos || rank == nullptr) return std::nullopt;
  return Card{.rank = static_cast<int>(rank - kRankNames.data()), .suit = static_cast<Suit>(suit)};
}

std::optional<Card> card_called(std::string_view words) {
  // A suit that is typed as an emoji has a variation selector after it.
  const std::string text = with_replaced(lower_case(words), {"the ", " of ", " ", "\uFE0F"}, "");
  for (std::size_t end = 1; end < std::min(text.size(), std::string_view("queen").size() + 1); ++end) {
    const std::optional<int> rank = rank_called(text.substr(0, end));
    const std::optional<Suit> suit = suit_called(text.substr(end));
    if (rank && suit) return Card{*rank, *suit};
  }
  return std::nullopt;
}

std::vector<Card> cards_called(std::string_view words) {
  if (const std::optional<Card> card = parse_card(words)) return {*card};
  const std::string text = with_plain_dash(lower_case(trimmed(words)));
  if (text == "joker" || text == "jokers") return {{0, Suit::Spades}, {0, Suit::Hearts}};
  // "AS" and "2S" are spades, while "aces" and "twos" are of every suit.
  if (const std::optional<Card> card = card_called(text); card && (!text.ends_with('s') || text.size() <= 3))
    return {*card};
  std::vector<Suit> suits;
  std::optional<std::pair<int, int>> ranks;
  for (const std::string_view word : split_words(text)) {
    if (is_one_of(word, {"of", "cards", "card"})) continue;
    if (suits.empty() && !suits_called(word).empty()) {
      suits = suits_called(word);
      continue;
    }
    if (ranks) return {};
    ranks = ranks_called(word);
    if (!ranks) return {};
  }
  if (suits.empty() && !ranks) return {};
  if (suits.empty()) suits = {Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs};
  const auto [lowest, highest] = ranks.value_or(std::pair{1, 13});
  std::vector<Card> cards;
  for (const Suit suit : suits) {
    for (int rank = lowest; rank <= highest; ++rank) cards.push_back({rank, suit});
  }
  return cards;
}

}  // namespace terrain
