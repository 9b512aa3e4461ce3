#include "core/analysis/ship_records.h"

#include <fmt/format.h>

namespace terrain {

Hit hit_of(const Plan& plan, const StepKey& key) {
  const Answer* drawn = plan.answer(key);
  if (drawn == nullptr || !drawn->card) return {};
  // Of their own cards, players type only the suit.
  return {plan.rules().deck.group_of(*drawn->card)->label, drawn->by_own_dice ? "hit" : drawn->card->name()};
}

std::vector<std::string> damage_lines(const Plan& plan, const Ship& ship) {
  const Deck& deck = plan.rules().deck;
  std::vector<std::string> lines;
  for (const CardGroup& area : deck.groups) {
    std::string cards;
    for (const StepKey& hit : ship.hits) {
      if (const Hit found = hit_of(plan, hit); found.area == area.label)
        cards += (cards.empty() ? "" : ", ") + found.card;
    }
    if (!cards.empty()) lines.push_back(area.label + ": " + cards);
  }
  return lines;
}

std::string crew_text(const Ship& ship) {
  return ship.has_struck() ? "Struck" : fmt::format("Crew {} of {}", ship.crew() - ship.crossed_off(), ship.crew());
}

}  // namespace terrain
