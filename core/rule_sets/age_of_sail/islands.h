#pragma once

#include "core/plan/plan.h"

/// Islands, shoals, sandbars and rocks.
namespace terrain::sail {

inline StepKey islands_key() { return StepKey("islands"); }

struct SeaKind {
  std::string_view id;
  /// The option that says how many there are.
  std::string_view option;
  std::string_view noun;
};

inline constexpr std::array<SeaKind, 4> kKinds{{{"island", "islands", "island"},
                                                {"shoal", "shoals", "shoal"},
                                                {"sandbar", "sandbars", "sandbar"},
                                                {"rocks", "rocks", "rocky reef"}}};

/// The kind of each piece that the options ask for.
std::vector<std::string_view> wanted_kinds(const Plan& plan);
/// How many pieces of the least size the table holds.
std::size_t most_that_fit(TableSize table);

void lay_islands(Plan& plan);
std::vector<BrokenRule> island_faults(const Plan& plan);

/// The roll table for a count, and the topic of its keys.
inline constexpr std::string_view kHowMany = "how-many";
/// The part of `wanted_kinds` that the options give as numbers.
std::vector<std::string_view> chosen_kinds(const Plan& plan);

}  // namespace terrain::sail
