#include "core/steps/prompt_builder.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"
#include "core/placement/placer/where_rule.h"

namespace terrain {

Prompt PromptBuilder::roll(const RuleTables& rules, std::string_view table, std::string action) && {
  return std::move(*this).ask(RollDie{std::string(table), rules.table(table).dice}, std::move(action));
}

Prompt PromptBuilder::roll_or_draw(const Plan& plan, const std::string& id, std::string_view subject,
                                   std::optional<std::size_t> place) && {
  if (plan.rules().find_table(id) != nullptr)
    return std::move(*this).roll(plan.rules(), id, fmt::format("Roll for {}", subject));
  RevealCard draw{key, 0, plan.rules().deck(id).cards(), {}, false, id};
  for (const Shared<LogEntry>& entry : plan.log) {
    const std::optional<Card> card = entry->card;
    if (!card || entry->table != id || entry->key.topic() != key.topic()) continue;
    draw.turned.push_back(*card);
    if (draw.turned.size() == draw.deck.size()) draw.turned.clear();
  }
  if (place && *place < draw.deck.size() && plan.rerolls_of(key) == 0) {
    draw.deal = StepKey(key.topic(), "deal");
    draw.place = *place;
  }
  return std::move(*this).ask(std::move(draw), place ? fmt::format("Turn the card for {}", subject)
                                                     : fmt::format("Draw a card for {}", subject));
}

Prompt PromptBuilder::choose(std::vector<Offer> offers, std::string advice, Choose::Shows shows) && {
  std::string action = offers.front().label;
  return std::move(*this).ask(Choose{std::move(offers), shows, std::move(advice)}, std::move(action));
}

Offer offer(std::string_view id, std::string label, std::vector<Square> squares, bool minor) {
  return {std::string(id), std::move(label), std::move(squares), minor, ""};
}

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
  RevealCard draw{deal, 0, plan.rules().deck().cards(), cards_drawn(plan, deal), false, {}};
  draw.place = draw.turned.size() % draw.deck.size();
  return draw;
}

std::string card_words(const Plan& plan, const Prompt& prompt, const Answer& answer) {
  const Card card = answer.card.value_or(Card{});
  if (!answer.by_own_dice || card.is_joker()) return card.name();
  if (std::get<RevealCard>(prompt.ask).by_rank) return card.rank_name();
  return plan.rules().deck(prompt.table()).group_of(card)->name + (prompt.square ? ":" : "");
}

const std::string& drawn_label(const Plan& plan, const LogEntry& entry) {
  if (const RollTable* table = plan.rules().find_table(entry.table)) return table->row_for(entry.roll).label;
  return plan.rules().deck(entry.table).group_of(entry.card.value_or(Card{}))->label;
}

Changed describe_roll(const Plan& plan, LogEntry& entry, Changed changed) {
  const std::string& label = drawn_label(plan, entry);
  const std::string title = capitalised(entry.title);
  const std::optional<Card> card = entry.card;
  if (!card)
    return describe(entry, fmt::format("{}, rolled {}: {}", title, entry.roll, lower_case(label)), label + ".",
                    changed);
  // Players type only which row their own card is in.
  const std::string name =
      entry.by_own_dice ? lower_case(plan.rules().deck(entry.table).group_of(*card)->name) : card->name();
  return describe(entry, fmt::format("{}, drew {}: {}", title, name, lower_case(label)), label + ".", changed);
}

Changed describe(LogEntry& entry, const std::string& note, Changed changed) {
  return describe(entry, note, note + ".", changed);
}

Changed describe(LogEntry& entry, std::string note, std::string outcome, Changed changed) {
  entry.note = std::move(note);
  entry.outcome = std::move(outcome);
  return changed;
}

BrokenRule broken_rule(const Plan& plan, Id id, std::string_view name, const Where& where) {
  return {id, fmt::format("The {} should be {}.", lower_case(name), where_text(where, plan.rules(), plan.board.unit))};
}

}  // namespace terrain
