#pragma once

#include "core/plan/plan.h"

namespace terrain::sail {

/// Adds the steps and hooks to a rule set that has its info and its rules.
void define(RuleSet& rule_set);

inline constexpr Inches kChannel = 6;
inline constexpr Inches kLongEdgeMargin = 8;

inline StepKey islands_key() { return StepKey("islands"); }

struct SeaKind {
  std::string_view id;
  /// The option that says how many there are.
  std::string_view option;
};

inline constexpr std::array<SeaKind, 4> kKinds{
    {{"island", "islands"}, {"shoal", "shoals"}, {"sandbar", "sandbars"}, {"rocks", "rocks"}}};

/// The kind of each piece that the options ask for.
std::vector<std::string> wanted_kinds(const Plan& plan);
/// How many pieces of the least size the table holds.
std::size_t most_that_fit(TableSize table);

void lay_islands(Plan& plan);
std::vector<BrokenRule> island_faults(const Plan& plan);

/// The roll table for a count, and the topic of its keys.
inline constexpr std::string_view kHowMany = "how-many";
/// The part of `wanted_kinds` that the options give as numbers.
std::vector<std::string> chosen_kinds(const Plan& plan);

}  // namespace terrain::sail
