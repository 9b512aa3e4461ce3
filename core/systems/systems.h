#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/systems/system.h"

namespace terrain {

/// Every rule set. The first is the default.
const std::vector<const System*>& systems();
/// Throws ChoiceError, with the list of right ids.
const System& system_named(std::string_view id);
inline const System& system_of(const Plan& plan) { return system_named(plan.system); }

/// The choices that are made before the first roll. Whatever is left out takes the rule set's default.
struct Setup {
  std::string system;
  std::optional<Table> table;
  ByKey<std::string> options;
  int aim = kUsualAim;
  bool own_dice = false;
};

/// These throw ChoiceError for something that the rule set does not offer.
void check_table(const System& system, Table table);
void check_option(const System& system, std::string_view key, std::string_view value);
Plan new_plan(const Setup& setup, std::optional<Seed> seed);

}  // namespace terrain
