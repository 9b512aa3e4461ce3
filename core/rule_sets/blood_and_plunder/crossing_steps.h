#pragma once

#include <vector>

#include "core/plan/plan.h"
#include "core/rules/rule_tables.h"

/// The details that concern the river: bridges, fords and shallows.
namespace terrain::plunder {

std::vector<Prompt> undecided_crossings(const Plan& plan, const RuleTables& rules);
/// Acts on the roll in `entry`, and words it there.
void apply_crossing_roll(Plan& plan, const RuleTables& rules, LogEntry& entry);

/// Makes the board's crossings agree with its routes and with the answers.
void place_crossings(Plan& plan, const RuleTables& rules);
/// Bridges and fords go along with their road, and shallows with their river. Bending a route makes no new shallows.
void keep_crossings(Plan& plan, const Plan& before, const RuleTables& rules);
/// Shallows stay when a piece is later added beside them, but a river that is laid anew does not inherit those.
void forget_built_on_shallows(Plan& plan);

const RollTable& table_of(const Crossing& crossing, const RuleTables& rules);

}  // namespace terrain::plunder
