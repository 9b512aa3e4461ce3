#include "core/steps/prompt_builder.h"

#include <algorithm>

namespace terrain {
namespace {

Prompt asked(const PromptBuilder& builder, decltype(Prompt::ask) ask, std::string action) {
  return {builder.key,   std::move(ask),    builder.stage,           builder.square,
          builder.title, std::move(action), std::string(builder.who)};
}

}  // namespace

Prompt PromptBuilder::roll(const RuleTables& rules, std::string_view table, std::string action) const {
  return asked(*this, RollDie{std::string(table), rules.table(table).die}, std::move(action));
}

Prompt PromptBuilder::deal(std::string action) const { return asked(*this, DealCards{}, std::move(action)); }

Prompt PromptBuilder::turn(RevealCard card, std::string action) const {
  return asked(*this, std::move(card), std::move(action));
}

Prompt PromptBuilder::turn(RevealTile tile, std::string action) const {
  return asked(*this, std::move(tile), std::move(action));
}

Prompt PromptBuilder::spin(std::string action) const { return asked(*this, SpinArrow{}, std::move(action)); }

Prompt PromptBuilder::choose(std::vector<Offer> offers, std::string advice, Choose::Shows shows) const {
  std::string action = offers.front().label;
  return asked(*this, Choose{std::move(offers), shows, std::move(advice)}, std::move(action));
}

Offer offer(std::string id, std::string label) { return {std::move(id), std::move(label), {}, false}; }

void propose_one(std::vector<Offer>& offers, std::size_t among, const Plan& plan, std::string_view key) {
  const auto picked = offers.begin() + Chance(plan.dice_seed(), key).from(0, static_cast<int>(among) - 1);
  std::rotate(offers.begin(), picked, picked + 1);
  offers.front().minor = false;
}

std::vector<Card> cards_drawn(const Plan& plan, std::string_view deal) {
  std::vector<Card> cards;
  while (const Answer* drawn = plan.answer(numbered_key(deal, cards.size() + 1)))
    cards.push_back(drawn->card.value_or(Card{}));
  return cards;
}

RevealCard next_draw(const Plan& plan, std::string_view deal, const Deck& deck) {
  RevealCard draw{std::string(deal), 0, deck.cards(), cards_drawn(plan, deal)};
  draw.place = draw.turned.size() % draw.deck.size();
  return draw;
}

}  // namespace terrain
