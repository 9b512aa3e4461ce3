#pragma once

#include "core/plan/plan.h"

namespace terrain {

struct Hit {
  /// "Hull".
  std::string area;
  /// "7♥".
  std::string card;
};

Hit hit_of(const Plan& plan, const StepKey& key);

/// "7♥, K♥", or nothing where the ship has not been hit in that area.
std::string hits_text(const Plan& plan, const Ship& ship, const CardGroup& area);
/// A line for each area that the ship has been hit in, in the order of the deck: "Hull: 7♥, K♥".
std::vector<std::string> damage_lines(const Plan& plan, const Ship& ship);

/// "Crew 17 of 21", or "Struck".
std::string crew_text(const Ship& ship);

}  // namespace terrain
