#pragma once

#include "core/plan/plan.h"

namespace terrain::plunder {

/// Adds the steps and hooks to a rule set that has its info and its rules.
void define(RuleSet& rule_set);

/// Rolls for each bridge or ford, and for shallows in each empty square that the river runs through.
SharedStep roll_crossings();

/// Lays the road or river that the plan's facts name, in place of any that is there, and around the other one.
void lay_route(Plan& plan, std::string_view kind);
/// Carries the routes and the squares' pieces over to land of another size.
void stretch_board(Plan& plan, TableSize land);

}  // namespace terrain::plunder
