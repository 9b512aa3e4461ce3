#pragma once

#include "core/rule_sets/attackers_choice/arrangements.h"

/// The areas and scatter that players add in turn, once the set-up's own list is placed.
namespace terrain::attack {

/// The answer of a player who adds nothing.
inline constexpr std::string_view kContent = "content";

/// The next turn, until both players have passed, one after the other. It proposes a little scatter, then areas for as
/// long as the table is bare, and then to pass.
std::optional<Prompt> extras_prompt(const Plan& plan, Player last_to_place);

/// The quarter of the land that has no piece, or else is barest and furthest behind in points.
Box neediest_quarter(const Board& board);

}  // namespace terrain::attack
