#include "core/placement/pieces/waterside.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/plan/coast_options.h"
#include "core/play/edits/edit.h"
#include "core/play/edits/edits.h"

namespace terrain {

Plan perform(const Plan& plan, MoveShore action) {
  if (!plan.board.coast) return plan;
  const Coast coast = with_shore_moved(plan.board, action.from, action.to);
  if (coast == plan.board.coast) return plan;
  Edit edit(plan);
  move_shore(edit.plan.board, coast);
  edit.plan.by_hand.has_shaped_shore = true;
  return edit.settle().commit_merging("shore", std::nullopt, "Shaped the shore");
}

Plan perform(const Plan& plan, LayShore /*action*/) {
  if (!plan.board.coast) return plan;
  const Coast& old = *plan.board.coast;
  Edit edit(plan);
  Coast coast = sketched_coast(plan.board, old.shape, old.sea_edge, old.depth,
                               Chance(plan.dice_seed(), shore_key(), ++edit.plan.rerolls[shore_key()]));
  coast.locked = old.locked;
  move_shore(edit.plan.board, coast);
  edit.plan.by_hand.has_shaped_shore = true;
  return edit.settle().commit_merging("relay-shore", std::nullopt, "Shore laid another way");
}

}  // namespace terrain
