#include "core/analysis/ship_records.h"

#include <fmt/format.h>

namespace terrain {

std::vector<std::string> damage_lines(const Plan& plan, const Ship& ship) {
  const Deck& deck = plan.rules().deck;
  std::vector<std::string> lines;
  for (const CardGroup& area : deck.groups) {
    std::string cards;
    for (const StepKey& hit : ship.hits) {
      const Answer* drawn = plan.answer(hit);
      if (drawn == nullptr || !drawn->card || deck.group_of(*drawn->card) != &area) continue;
      // Of their own cards, players type only the suit.
      cards += (cards.empty() ? "" : ", ") + (drawn->by_own_dice ? "hit" : drawn->card->name());
    }
    if (!cards.empty()) lines.push_back(area.label + ": " + cards);
  }
  return lines;
}

std::string crew_text(const Ship& ship) {
  return ship.has_struck() ? "Struck" : fmt::format("Crew {} of {}", ship.crew() - ship.crossed_off(), ship.crew());
}

}  // namespace terrain
