#include "core/steps/prompt_builder.h"

#include <algorithm>

namespace terrain {

Prompt PromptBuilder::ask(decltype(Prompt::ask) what, std::string action) && {
  return {std::move(key), std::move(what), 0, square, std::move(title), std::move(action), std::string(who)};
}

Prompt PromptBuilder::roll(const RuleTables& rules, std::string_view table, std::string action) && {
  return std::move(*this).ask(RollDie{std::string(table), rules.table(table).dice}, std::move(action));
}

Prompt PromptBuilder::choose(std::vector<Offer> offers, std::string advice, Choose::Shows shows) && {
  std::string action = offers.front().label;
  return std::move(*this).ask(Choose{std::move(offers), shows, std::move(advice)}, std::move(action));
}

Offer offer(std::string_view id, std::string label) { return {std::string(id), std::move(label), {}, false, ""}; }

void propose_one(std::vector<Offer>& offers, std::size_t among, const Plan& plan, const StepKey& key) {
  const auto picked = offers.begin() + Chance(plan.dice_seed(), key).from(0, static_cast<int>(among) - 1);
  std::rotate(offers.begin(), picked, picked + 1);
  offers.front().minor = false;
}

std::vector<Card> cards_drawn(const Plan& plan, const StepKey& deal) {
  std::vector<Card> cards;
  while (const Answer* drawn = plan.answer(deal.with(cards.size() + 1))) cards.push_back(drawn->card.value_or(Card{}));
  return cards;
}

RevealCard next_draw(const Plan& plan, const StepKey& deal) {
  RevealCard draw{deal, 0, plan.rules().deck.cards(), cards_drawn(plan, deal), false, {}};
  draw.place = draw.turned.size() % draw.deck.size();
  return draw;
}

std::string card_words(const Plan& plan, const Prompt& prompt, const Answer& answer) {
  const Card card = answer.card.value_or(Card{});
  if (!answer.by_own_dice || card.is_joker()) return card.name();
  if (std::get<RevealCard>(prompt.ask).by_rank) return card.rank_name();
  return plan.rules().deck_named(prompt.table()).group_of(card)->name + (prompt.square ? ":" : "");
}

const TableRow& rolled_row(const Plan& plan, const LogEntry& entry) {
  return plan.rules().table(entry.table).row_for(entry.roll);
}

Changed describe(LogEntry& entry, std::string note, Changed changed) {
  entry.outcome = note + ".";
  entry.note = std::move(note);
  return changed;
}

}  // namespace terrain
