#pragma once

#include <string_view>
#include <vector>

#include "core/plan/plan.h"
#include "core/rules/rule_tables.h"

/// The first part of the rules: whether there is a road or a river, and of what shape.
namespace terrain::plunder {

/// Lays the routes whose shapes the options name.
void lay_chosen_routes(Plan& plan);

std::vector<Prompt> undecided_routes(const Plan& plan, const RuleTables& rules);
/// Acts on the roll in `entry`, and words it there.
void apply_route_roll(Plan& plan, const RuleTables& rules, LogEntry& entry);
void retract_route_roll(Plan& plan, std::string_view key);

void set_route_by_hand(Plan& plan, std::string_view kind, std::string_view shape);

}  // namespace terrain::plunder
