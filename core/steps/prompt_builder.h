#pragma once

#include "core/steps/rule_set.h"

/// The makings of prompts, for every rule set.
namespace terrain {

inline constexpr std::string_view kNobody;

/// What all prompts have.
struct PromptBuilder {
  std::string key;
  int stage = 0;
  std::string title;
  std::optional<Square> square = std::nullopt;
  std::string_view who = kNobody;

  [[nodiscard]] Prompt roll(const RuleTables& rules, std::string_view table, std::string action) const;
  [[nodiscard]] Prompt deal(std::string action) const;
  [[nodiscard]] Prompt turn(RevealCard card, std::string action) const;
  [[nodiscard]] Prompt turn(RevealTile tile, std::string action) const;
  [[nodiscard]] Prompt spin(std::string action) const;
  [[nodiscard]] Prompt choose(std::vector<Offer> offers, std::string advice,
                              Choose::Shows shows = Choose::Shows::Nothing) const;
};

Offer offer(std::string id, std::string label);
/// Makes one of the first `among` offers, picked by the seed, the proposed one. The others keep their order.
void propose_one(std::vector<Offer>& offers, std::size_t among, const Plan& plan, std::string_view key);

/// The cards of `deal` that the answers `deal/1`, `deal/2` and so on have drawn.
std::vector<Card> cards_drawn(const Plan& plan, std::string_view deal);
/// The drawing of the next.
RevealCard next_draw(const Plan& plan, std::string_view deal, const Deck& deck);

}  // namespace terrain
