#pragma once

#include <vector>

#include "core/steps/rule_set.h"

/// The second part of the rules: the cards of each half, and the roll for each red one.
namespace terrain::plunder {

/// Rolls come before cards, so a square is finished before the next is begun.
std::vector<Prompt> undecided_squares(const Plan& plan, const RuleTables& rules, std::size_t most);
/// Acts on the deal, card or roll in `entry`, and words it there.
void apply_square_step(Plan& plan, const RuleTables& rules, LogEntry& entry);
void retract_terrain_roll(Plan& plan, const RuleTables& rules, const LogEntry& entry);

}  // namespace terrain::plunder
