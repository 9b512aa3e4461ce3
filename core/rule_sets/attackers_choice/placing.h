#pragma once

#include "core/rule_sets/attackers_choice/arrangements.h"
#include "core/rules/rule_tables.h"

/// Finding a spot for each thing that is placed.
namespace terrain::attack {

/// The choice that the seed proposes for this turn.
std::string_view proposed_choice(const Plan& plan, const PlacementTurn& turn);
/// "a thicket".
std::string choice_phrase(const RuleTables& rules, std::string_view choice);

/// Puts the choice at `spot`, or where it keeps its rule and leaves room for the turns still to come to keep theirs.
void take_turn(Plan& plan, const PlacementTurn& turn, std::string_view choice, std::optional<Point> spot);

}  // namespace terrain::attack
