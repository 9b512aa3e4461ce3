#pragma once

#include <vector>

#include "core/systems/system.h"

/// The second part of the rules: the cards of each half, and the roll for each red one.
namespace terrain::plunder {

/// Rolls come before cards, so a square is finished before the next is begun.
std::vector<Prompt> undecided_squares(const Plan& plan, const Rules& rules, std::size_t most);
/// Acts on the deal, card or roll in `entry`, and words it there.
void apply_square_step(Plan& plan, const Rules& rules, LogEntry& entry);
void retract_terrain_roll(Plan& plan, const Rules& rules, const LogEntry& entry);

}  // namespace terrain::plunder
