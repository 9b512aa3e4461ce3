#pragma once

#include "core/plan/step.h"

namespace terrain::bolt {

/// Adds the steps and hooks to a rule set that has its info and its rules.
void define(RuleSet& rule_set);
/// Adds the hooks for each half's cards and its share of a collection, and a group of the deck for each owned piece
/// that has a card.
void define_decks(RuleSet& rule_set);

/// The stage that rolls for the river, the road and the river's crossings.
Stage route_stage();
/// The rolls for each red card: what it is, its garden, and its facing. A square is finished before the next is begun.
SharedStep roll_plots();
/// Rolls for the fence, wall or bocage on each side of the road that has no piece, and has room.
SharedStep roll_roadsides();

/// The board with a stand-in on each verge round the square that has yet to be rolled for, so that the square's piece
/// can be laid without taking any roll away.
Board with_verges_kept(const Plan& plan, Square square);
/// Takes away a square's roadsides, unless they are locked. Their answers stand.
void remove_roadsides(Board& board, Square square);

}  // namespace terrain::bolt
