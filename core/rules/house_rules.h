#pragma once

#include <string>
#include <string_view>
#include "core/rules/density.h"
#include "core/rules/rule_tables.h"

namespace terrain {

inline constexpr int kLargestValue = 5;
inline constexpr int kSmallestDie = 4;
inline constexpr int kLargestDie = 20;

/// The rule set that a file of house rules names, or nothing. Throws FileError.
std::string rule_set_of_house_rules(std::string_view toml, std::string_view source);

/// A rule set's built-in rules with these laid over them. `cards_dealt` is how many cards a deck must hold, or 0 where
/// it cannot be changed. Throws FileError, which names `source`, the line and the cause.
RuleTables with_house_rules(std::string_view id, int cards_dealt, std::string_view toml, std::string_view source);

/// Only what differs from the built-in rules, which is nothing at all if they are the same.
std::string house_rules_toml(std::string_view id, int cards_dealt, const RuleTables& rules);

/// The results that a row of this table may have.
std::vector<TableRow> results_for(const RollTable& built_in, const RuleTables& rules);
}  // namespace terrain
