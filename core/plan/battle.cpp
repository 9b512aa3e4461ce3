#include "core/plan/battle.h"

#include <algorithm>

namespace terrain {

int Ship::crossed_off() const { return std::clamp(static_cast<int>(hits.size()) + further_losses, 0, crew()); }

std::string Battle::turn_card_name(std::size_t card) const {
  return fleets.at(card / phases.size()) + ": " + phases.at(card % phases.size());
}

const Ship* Battle::ship_hit_by(const StepKey& key) const {
  const auto found =
      std::ranges::find_if(ships, [&key](const Ship& ship) { return std::ranges::count(ship.hits, key) > 0; });
  return found != ships.end() ? &*found : nullptr;
}

}  // namespace terrain
