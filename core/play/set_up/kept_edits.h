#pragma once

#include "core/plan/plan.h"

/// Carrying what is recorded of players' edits on the `old` plan over to one that has been dealt under another set-up.
namespace terrain {

/// True where a board from a collection is given another coast. Its land then keeps all of its pieces, since dealing
/// again would take others from the collection.
bool changes_only_coast(const Plan& old, const Plan& plan);

/// Carries a shore and routes that were shaped, drawn, locked or removed. Routes that the new set-up deals as the old
/// one did, in `old_deal`, stay as they lie too. Returns true if it has carried any route.
bool carry_shore_and_routes(const Plan& old, const Plan& old_deal, Plan& plan);

/// Puts the players' own pieces, with their ids, in the places of those that they stand for, and takes off again what
/// they had removed. Crossings stay what they were if any was chosen, or if the routes are the old ones.
void carry_pieces(const Plan& old, bool has_old_routes, Plan& plan);

/// The `losses` of an ActionResult: what is recorded on the old plan, and has not come through the change of set-up and
/// all that follows from it.
std::string lost_edits(const Plan& before, const Plan& after);

}  // namespace terrain
