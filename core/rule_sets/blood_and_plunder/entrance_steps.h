#pragma once

#include <string_view>
#include <vector>

#include "core/plan/plan.h"
#include "core/rules/rule_tables.h"

/// The details that concern structures: which way each one faces.
namespace terrain::plunder {

inline constexpr std::string_view kEntranceTable = "entrance";

std::vector<Prompt> undecided_entrances(const Plan& plan, const RuleTables& rules);
/// Acts on the roll in `entry`, and words it there.
void apply_entrance_roll(Plan& plan, const RuleTables& rules, LogEntry& entry);
void retract_entrance_roll(Plan& plan, const RuleTables& rules, const LogEntry& entry);

/// A structure next to a road faces it, unless a player has turned it. One whose road has gone needs a roll again.
void face_road(Plan& plan, const RuleTables& rules, Id id);
void face_roads(Plan& plan, const RuleTables& rules);

}  // namespace terrain::plunder
