#include <algorithm>

#include "core/base/find.h"
#include "core/placement/by_hand/carry.h"
#include "core/placement/pieces/waterside.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/play/edits/edit_records.h"
#include "core/play/set_up/kept_edits.h"
#include "core/rules/catalogue.h"
#include "core/steps/coast_steps.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

bool lie_the_same(const std::vector<Route>& routes, const std::vector<Route>& others) {
  return std::ranges::equal(routes, others, {}, &Route::points, &Route::points);
}

bool keeps_routes(const Plan& old, const Plan& old_deal, const Plan& plan, const std::string& kind) {
  if (plan.route_option(kind) == kNone && old.route_option(kind) != kNone) return false;
  const bool keeps_shape = plan.fact(kind) == old_deal.fact(kind);
  if (old.board.is_fixed(kind)) return keeps_shape || old.route_option(kind) == plan.route_option(kind);
  if (lie_the_same(old.board.routes_of(kind), plan.board.routes_of(kind)) && plan.board.land == old.board.land)
    return false;
  if (is_among(kind, old.by_hand.removed, &Origin::kind))
    return plan.fact(kind).empty() ? plan.facts == old_deal.facts : keeps_shape;
  const auto is_edited = [](const Piece& piece) {
    return piece.as<Loose>() != nullptr && (piece.by_hand || piece.has_own_lock());
  };
  // On land of another size a route is stretched, where one laid afresh could run through a piece that players moved,
  // or take the crossings of a board that they have worked on.
  const bool is_worked_on = plan.board.grid.has_squares()
                                ? has_edits(old)
                                : plan.options == old.options && std::ranges::any_of(old.board.pieces, is_edited);
  if (plan.board.land != old.board.land)
    return keeps_shape && old.board.has_route(kind) && plan.board.grid == old.board.grid && is_worked_on;
  return has_edits(old) && lie_the_same(plan.board.routes, old_deal.board.routes);
}

void carry_shore(const Plan& old, Plan& plan) {
  const std::optional<Coast>& own = old.board.coast;
  if (!own || (!own->locked && !old.by_hand.has_shaped_shore) || !plan.board.coast ||
      plan.board.coast->shape != own->shape)
    return;
  // It keeps its distance from the land, as far as the room for the sea allows.
  const auto [least, most] = water_limits(plan.board);
  const Inches shift = most - water_limits(old.board).second;
  std::vector<ShorePoint> points = *own->shore;
  for (ShorePoint& point : points) point.water = rounded(std::clamp(point.water + shift, least, most));
  Coast coast = *plan.board.coast;
  coast.shore = Shared(std::move(points));
  coast.locked = own->locked;
  move_shore(plan.board, coast);
  plan.by_hand.has_shaped_shore = old.by_hand.has_shaped_shore;
}

}  // namespace

bool carry_shore_and_routes(const Plan& old, const Plan& old_deal, Plan& plan) {
  Transaction change(plan, ChangeCause::SetUp);
  carry_shore(old, plan);
  const Plan fresh = plan;
  const Carry carry = carry_to(old, plan.board.land, plan.board.table());
  bool has_carried = false;
  for (const Shared<RouteKind>& kind : route_kinds()) {
    if (!keeps_routes(old, old_deal, fresh, kind->id)) continue;
    has_carried = true;
    plan.board.remove_routes(kind->id);
    for (Route route : old.board.routes_of(kind->id)) {
      route.id = plan.board.unused_id();
      if (const std::optional<Route> carried = carry.of(route)) plan.board.routes.push_back(*carried);
    }
    change.note_routes({kind->id, RouteChange::How::Shaped, fresh});
  }
  change.commit();
  return has_carried;
}

}  // namespace terrain
