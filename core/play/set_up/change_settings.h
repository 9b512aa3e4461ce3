#pragma once

#include "core/rule_sets/registry.h"

namespace terrain {

/// The choices that the plan was started with.
BoardSettings settings_of(const Plan& plan);

/// The plan's seed under other settings, played as far as before. The players' choices stand wherever they are still on
/// offer, as do their own rolls and every edit that still applies. `lost_edits` names the rest. Throws ChoiceError.
Plan with_settings(const Plan& old, const BoardSettings& settings);

/// What the plan's own set-up and answers deal, with no piece touched.
Board dealt_again(const Plan& plan);

/// A board that asks for no terrain, for players to build by hand.
Plan empty_plan(const BoardSettings& settings, Seed seed);

/// The board with each piece taken from this collection. What the collection lacks counts as borrowed.
Plan with_borrowed_pieces(Plan plan, Collection collection);

/// The board as it lies, under another collection or none. A piece stays where its row does, and any other gets the
/// nearest like.
Plan with_other_collection(const Plan& plan, std::optional<Collection> collection);

}  // namespace terrain
