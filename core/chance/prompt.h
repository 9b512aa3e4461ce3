#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/board/grid.h"
#include "core/chance/chance.h"
#include "core/rules/card.h"

namespace terrain {

struct RollDie {
  std::string table;
  int sides = 0;
};

struct DealCards {};

struct TurnCard {
  /// The key of the deal, and this card's place in it.
  std::string deal;
  std::size_t place = 0;
  std::vector<Card> deck;
  /// The cards of this deal that have been seen.
  std::vector<Card> turned;
};

/// One thing that the rules ask for next.
struct Prompt {
  /// Such as `man-made/D3`. The plan keeps the answer under it.
  std::string key;
  std::variant<RollDie, DealCards, TurnCard> ask;
  /// An index into the rule set's stages.
  int stage = 0;
  std::optional<Square> square;
  /// "D3: man-made terrain".
  std::string title;
  /// "Roll for D3's terrain".
  std::string action;
};

struct Answer {
  enum class Source : std::uint8_t { Dealt, Hand };

  Source source = Source::Dealt;
  /// 0 where no die was rolled.
  int roll = 0;
  std::optional<Card> card;
  /// What the roll or card meant, or what the player chose in its place.
  std::string result;

  friend bool operator==(const Answer&, const Answer&) = default;
};

/// What the seed says. `rerolls` counts the rerolls of this prompt or, for a card, of its deal.
Answer seeded_answer(const Prompt& prompt, Seed seed, int rerolls);

}  // namespace terrain
