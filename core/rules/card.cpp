#include "core/rules/card.h"

#include <algorithm>
#include <array>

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
  const auto* const rank = std::ranges::find(kRankNames, code.substr(0, code.size() - 1));
  if (suit == std::string_view::npos || rank == kRankNames.end()) return std::nullopt;
  return Card{.rank = static_cast<int>(rank - kRankNames.begin()), .suit = static_cast<Suit>(suit)};
}

}  // namespace terrain
