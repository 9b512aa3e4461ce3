#include "core/rule_sets/generator/lookup_prompt.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"

namespace terrain::generator {

Prompt lookup_prompt(const Plan& plan, PromptBuilder builder, const std::string& id, const std::string& purpose,
                     std::optional<std::size_t> place) {
  if (plan.rules().find_table(id) != nullptr) return std::move(builder).roll(plan.rules(), id, "Roll " + purpose);
  RevealCard draw{builder.key, 0, plan.rules().deck_named(id).cards(), {}, false, id};
  for (const Shared<LogEntry>& entry : plan.log) {
    const std::optional<Card> card = entry->card;
    if (!card || entry->table != id || entry->key.topic() != builder.key.topic()) continue;
    draw.turned.push_back(*card);
    if (draw.turned.size() == draw.deck.size()) draw.turned.clear();
  }
  if (place && *place < draw.deck.size() && plan.rerolls_of(builder.key) == 0) {
    draw.deal = StepKey(builder.key.topic(), "deal");
    draw.place = *place;
  }
  return std::move(builder).ask(std::move(draw), (place ? "Turn the card " : "Draw a card ") + purpose);
}

const std::string& label_drawn(const Plan& plan, const LogEntry& entry) {
  return entry.card ? plan.rules().deck_named(entry.table).group_of(*entry.card)->label : rolled_row(plan, entry).label;
}

std::string draw_words(const Plan& plan, const Prompt& prompt, const Answer& answer) {
  if (!answer.card) return fmt::format("rolled {}", answer.roll);
  // Players type only which row their own card is in.
  return "drew " + (answer.by_own_dice
                        ? lower_case(plan.rules().deck_named(prompt.table()).group_of(*answer.card)->name)
                        : answer.card->name());
}

}  // namespace terrain::generator
