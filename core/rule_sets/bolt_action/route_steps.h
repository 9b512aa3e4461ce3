#pragma once

#include "core/steps/prompt_builder.h"

/// The river, the road, and the river's crossings.
namespace terrain::bolt {

std::optional<Prompt> route_prompt(const Plan& plan, const RuleTables& rules);
void apply_route_roll(Plan& plan, const RuleTables& rules, LogEntry& entry);
void take_back_route_roll(Plan& plan, const LogEntry& entry);
void set_route_by_hand(Plan& plan, std::string_view kind, std::string_view shape);

/// Makes the board's crossings agree with its routes and with the answers.
void place_crossings(Plan& plan, const RuleTables& rules);

/// The road's crossings go along with it. The others keep their columns, or take the nearest that is free.
void keep_crossings(Plan& plan, const Plan& before);
/// Makes each roll for a crossing's column the one that gives its mirror image.
void reflect_column_rolls(Plan& plan, const RuleTables& rules);

}  // namespace terrain::bolt
