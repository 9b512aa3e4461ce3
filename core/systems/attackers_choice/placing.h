#pragma once

#include "core/rules/rules.h"
#include "core/systems/attackers_choice/set_ups.h"

/// Finding a spot for each thing that is placed.
namespace terrain::attack {

/// The choice that the seed proposes for this turn.
std::string_view proposed_choice(const Plan& plan, const Turn& turn);
/// "a thicket".
std::string choice_phrase(const Rules& rules, std::string_view choice);

/// Puts the choice at `spot`, or where it keeps its rule and leaves room for the turns still to come to keep theirs.
void place(Plan& plan, const Rules& rules, const Turn& turn, std::string_view choice, std::optional<Point> spot);

}  // namespace terrain::attack
