#include "core/rules/card.h"

#include <algorithm>
#include <array>
#include "core/base/find.h"
#include "core/base/text.h"

namespace terrain {
namespace {

constexpr std::array<std::string_view, 14> kRankNames{"Joker", "A", "2", "3",  "4", "5", "6",
                                                      "7",     "8", "9", "10", "J", "Q", "K"};
constexpr std::array<std::string_view, 4> kSuitSigns{"♠", "♥", "♦", "♣"};
constexpr std::string_view kSuitLetters = "SHDC";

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
  constexpr std::array<std::string_view, 14> kRankWords{"",      "ace",   "two",  "three", "four", "five",  "six",
                                                        "seven", "eight", "nine", "ten",   "jack", "queen", "king"};
  constexpr std::array<std::string_view, 4> kSuitWords{"spades", "hearts", "diamonds", "clubs"};
  // A suit that is typed as an emoji has a variation selector after it.
  std::string text = lower_case(words);
  for (const std::string_view filler : {"the ", " of ", " ", "\uFE0F"}) {
    for (std::size_t at = 0; (at = text.find(filler)) != std::string::npos;) text.erase(at, filler.size());
  }
  for (std::size_t suit = 0; suit < kSuitWords.size(); ++suit) {
    const std::string_view name = kSuitWords.at(suit);
    for (const std::string_view ending :
         {name, name.substr(0, name.size() - 1), name.substr(0, 1), kSuitSigns.at(suit)}) {
      const std::string rank = text.ends_with(ending) ? text.substr(0, text.size() - ending.size()) : "";
      for (std::size_t number = 1; number < kRankWords.size(); ++number) {
        if (rank == kRankWords.at(number) || rank == lower_case(kRankNames.at(number)))
          return Card{.rank = static_cast<int>(number), .suit = static_cast<Suit>(suit)};
      }
    }
  }
  return std::nullopt;
}

}  // namespace terrain
