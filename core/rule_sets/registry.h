#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/steps/rule_set.h"

namespace terrain {

/// Every rule set. The first is the default.
const std::vector<const System*>& rule_sets();
/// Throws ChoiceError, with the list of right ids.
const System& rule_set_named(std::string_view id);
inline const System& system_of(const Plan& plan) {
  return plan.custom->system ? *plan.custom->system : rule_set_named(plan.system);
}

/// How many cards a half is dealt, or 0 where there are no squares.
int cards_in_half(const RuleSetInfo& about);
/// Throws FileError for faulty house rules, naming `source`.
Shared<Custom> customised(std::string_view system, std::string house_rules, std::optional<Collection> collection,
                          std::string_view source = "house rules");

/// The largest allowed gap that the house rules give, or else the usual one.
inline int max_gap_under(const Custom& custom) {
  return custom.system ? custom.system->rules().max_gap.value_or(kDefaultMaxGap) : kDefaultMaxGap;
}

/// No house rules, and no collection.
inline Shared<Custom> as_published() { return {}; }

/// The choices that are made before the first roll. Whatever is left out takes the rule set's default.
struct BoardSettings {
  std::string system;
  std::optional<TableSize> table;
  ByKey<std::string> options;
  int max_gap = kDefaultMaxGap;
  bool own_dice = false;
  /// It must have been made for this rule set.
  Shared<Custom> custom = as_published();
};

/// These throw ChoiceError for something that the rule set does not offer.
void check_table(const System& system, TableSize table);
void check_option(const System& system, std::string_view key, std::string_view value);
Plan new_plan(const BoardSettings& settings, std::optional<Seed> seed);

}  // namespace terrain
