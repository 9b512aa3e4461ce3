#include "core/analysis/ship_records.h"

#include <fmt/format.h>

namespace terrain {

Hit hit_of(const Plan& plan, const StepKey& key) {
  const Answer* drawn = plan.answer(key);
  if (drawn == nullptr || !drawn->card) return {};
  // Of their own cards, players type only the suit.
  return {plan.rules().deck().group_of(*drawn->card)->label, drawn->by_own_dice ? "hit" : drawn->card->name()};
}

std::string hits_text(const Plan& plan, const Ship& ship, const CardGroup& area) {
  std::string cards;
  for (const StepKey& hit : ship.hits) {
    const Answer* drawn = plan.answer(hit);
    if (drawn != nullptr && drawn->card && plan.rules().deck().group_of(*drawn->card) == &area)
      cards += (cards.empty() ? "" : ", ") + hit_of(plan, hit).card;
  }
  return cards;
}

std::vector<std::string> damage_lines(const Plan& plan, const Ship& ship) {
  std::vector<std::string> lines;
  for (const CardGroup& area : plan.rules().deck().groups) {
    if (const std::string cards = hits_text(plan, ship, area); !cards.empty())
      lines.push_back(area.label + ": " + cards);
  }
  return lines;
}

std::string crew_text(const Ship& ship) {
  return ship.has_struck() ? "Struck" : fmt::format("Crew {} of {}", ship.crew() - ship.crossed_off(), ship.crew());
}

}  // namespace terrain
