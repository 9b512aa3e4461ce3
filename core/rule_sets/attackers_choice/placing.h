#pragma once

#include "core/plan/step.h"
#include "core/rule_sets/attackers_choice/arrangements.h"

/// The players' turns: the rule for each, the spot that the program finds, and the extras that follow the list.
namespace terrain::attack {

/// The choice that the seed proposes for this turn.
std::string_view proposed_choice(const Plan& plan, const PlacementTurn& turn);
/// "a thicket".
std::string choice_phrase(const RuleTables& rules, std::string_view choice);

/// Puts the choice at `spot`, or where it keeps its rule and leaves room for the turns still to come to keep theirs.
void take_turn(Plan& plan, const PlacementTurn& turn, std::string_view choice, std::optional<Point> spot);

/// One turn's rule, on a board where the turns before it have been taken.
Where where_for(const Plan& plan, const Board& board, const PlacementTurn& turn);

/// True when a route passes near the middle, or a street near the town's centre piece.
bool route_keeps_to(const PlacementTurn& turn, const Board& board, const Route& route);
/// The places that players may send such a route through.
SpotTest legal_ground_for_route(const PlacementTurn& turn, const Board& board);

/// The answer of a player who adds nothing.
inline constexpr std::string_view kContent = "content";

/// Adds the next turn, until both players have passed, one after the other. It proposes a little scatter, then areas
/// for as long as the table is bare, and then to pass.
void list_extra(const Plan& plan, Player last_to_place, PromptList& due);

/// The quarter of the land that has no piece, or else is barest and best evens the halves.
Box neediest_quarter(const Board& board);

}  // namespace terrain::attack
