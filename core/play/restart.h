#pragma once

#include "core/systems/systems.h"

namespace terrain {

/// The choices that the plan was started with.
Setup setup_of(const Plan& plan);

/// The same seed under another set-up, played as far as before. The players' choices stand wherever they are still on
/// offer, as do their own rolls and every edit that still applies. `lost_edits` names the rest. Throws ChoiceError.
Plan restarted(const Plan& old, const Setup& setup);

/// Another board for a pack: the same set-up and title, dealt from the seed that comes `later`, and balanced.
Plan following_board(const Plan& plan, Seed later);

/// Carries the objectives to their places on a board whose table has changed.
void stretch_objectives(Board& board, Table old_table);

/// A board that asks for no terrain, for players to build by hand.
Plan empty_plan(const Setup& setup, Seed seed);

/// The same board, with each piece taken from this collection. What the collection lacks counts as borrowed.
Plan restocked(Plan plan, Collection collection);

}  // namespace terrain
