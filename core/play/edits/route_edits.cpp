#include "core/play/edits/edits.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/collection/usage.h"
#include "core/placement/pieces/waterside.h"
#include "core/placement/routes_and_shore/route_intersections.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/placement/routes_and_shore/shore_shaping.h"
#include "core/plan/coast_options.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/edits/edit.h"
#include "core/rules/catalogue.h"
#include "core/steps/decide_crossings.h"

namespace terrain {
namespace {

Choice choice_among(const std::vector<Choice>& choices, const std::string& id) {
  if (const Choice* found = find_in(choices, id, &Choice::id)) return *found;
  throw ChoiceError(in_quotes(id) + " is not one of the choices here.");
}

void check_supplied(const Plan& plan) {
  const std::string lack = lack_of_routes(plan.board, *plan.rules().collection);
  if (lack.empty()) return;
  throw ChoiceError(plan.table_number > 0 ? "That cannot be laid with what the other tables leave. " + lack
                                          : "That cannot be laid. " + lack);
}

Choice set_crossing(Edit& edit, const StepKey& key, const Choice& choice) {
  edit.change.answered = key;
  edit.plan.answers[key] = Answer::by_hand(choice.id);
  edit.plan.by_hand.has_chosen_crossings = true;
  return choice;
}

/// Commits a crossing that has been set. Throws ChoiceError where the collection has none left for it.
Plan with_crossing(Edit& edit, const StepKey& key, const Choice& choice, std::optional<Square> square) {
  Plan changed = edit.settle().commit("crossing", fmt::format("Set by hand: {}", lower_case(choice.label)), square);
  check_crossing(changed, edit.change.before(), key);
  return changed;
}

Edit& note_shaped(Edit& edit, const std::string& kind) {
  check_supplied(edit.plan);
  edit.change.note_routes({kind, RouteChange::How::Shaped, edit.change.before()});
  edit.change.keep_crossings_of(edit.change.before());
  return edit;
}

Plan with_route(const Plan& plan, const Route& route, Point held_at) {
  if (route == *plan.board.find_route(route.id)) return plan;
  Edit edit(plan);
  edit.change.edited_routes = put_route(edit.plan.board, route);
  edit.change.held_at = held_at;
  edit.mark_obstructed();
  const std::string& kind = route.kind->id;
  return note_shaped(edit, kind).commit_merging("shape/" + kind, fmt::format("Shaped the {}", kind));
}

void check_width(Inches width, const Unit& unit) {
  if (std::isnan(width) || width < kNarrowestRoute || width > kWidestRoute)
    throw ChoiceError(fmt::format("A route’s width is from {} to {}.", unit.exact_text(kNarrowestRoute),
                                  unit.exact_text(kWidestRoute)));
}

Plan with_shore(Edit& edit, const Coast& coast, std::string_view key, std::string note) {
  move_shore(edit.plan.board, coast);
  edit.plan.by_hand.has_shaped_shore = true;
  return edit.settle().commit_merging(key, std::move(note));
}

}  // namespace

Plan perform(const Plan& plan, const LayRoute& action) {
  if (!is_among(action.kind, plan.info().routes))
    throw ChoiceError(in_quotes(action.kind) + " is not a route of this rule set.");
  const std::string label =
      action.shape.empty() ? "" : choice_among(route_shapes(plan, action.kind), action.shape).label;
  if (action.shape.empty() && plan.board.routes_of(action.kind).empty()) return plan;
  Edit edit(plan);
  if (action.shape.empty() || action.shape == plan.fact(action.kind)) {
    lay_another_way(edit.change, action.kind);
  } else {
    edit.change.lay_route(action.kind, action.shape);
  }
  for (Route& route : edit.plan.board.routes) route.locked = plan.board.is_locked(route.kind->id);
  check_supplied(edit.plan);
  if (edit.plan == plan) return plan;
  return edit.commit("route", edit.plan.facts == plan.facts
                                  ? fmt::format("{} laid another way", capitalised(action.kind))
                                  : fmt::format("{} set by hand: {}", capitalised(action.kind), label));
}

Plan perform(const Plan& plan, const ChangeCrossing& action) {
  const Board& board = plan.board;
  const Crossing* crossing = find_in(board.crossings, action.key, &Crossing::key);
  if (crossing == nullptr || crossing->kind == action.kind) return plan;
  Edit edit(plan);
  return with_crossing(edit, action.key,
                       set_crossing(edit, action.key, choice_among(crossing_choices(plan, *crossing), action.kind)),
                       board.grid.exists() ? std::optional(board.square_at(crossing->centre)) : std::nullopt);
}

void check_crossing(const Plan& plan, const Plan& before, const StepKey& key) {
  const std::string kind(plan.result(key));
  if (plan.rules().find_crossing(kind) == nullptr || !plan.rules().collection->lists(supply_of(kind))) return;
  const std::string_view supply = supply_of(kind);
  const auto is_supplied = [&](const StepKey& place) {
    const auto laid = std::ranges::find(plan.board.crossings, place, &Crossing::key);
    return laid != plan.board.crossings.end() && supply_of(laid->kind) == supply;
  };
  const auto is_robbed = [&](const Crossing& old) { return supply_of(old.kind) == supply && !is_supplied(old.key); };
  if (!is_supplied(key) || std::ranges::any_of(before.board.crossings, is_robbed))
    throw ChoiceError(fmt::format("The collection has no {} left.", supply));
}

Choice add_crossing(Edit& edit, const AddCrossing& action) {
  const Plan& plan = edit.plan;
  const auto* step = plan.rule_set->step<DecideCrossings>();
  const bool is_spare = step != nullptr && is_among(action.key, step->spare_crossings(plan));
  for (const Choice& choice : is_spare ? step->alternatives(plan, action.key) : std::vector<Choice>()) {
    if (plan.rules().find_crossing(choice.id) != nullptr && (action.kind.empty() || choice.id == action.kind))
      return set_crossing(edit, action.key, choice);
  }
  throw ChoiceError("There is no place for a crossing there.");
}

void shift_route(Edit& edit, const ShiftRoute& action) {
  Board& board = edit.plan.board;
  const auto lies_well = [&] {
    const std::vector<Route> others = filtered(board.routes, [&](const Route& each) { return !each.is(action.kind); });
    return std::ranges::all_of(board.routes_of(action.kind), [&](const Route& route) {
      return meets_well(*route.points, route.width, others, board.land, 0);
    });
  };
  for (const Route& route : board.routes_of(action.kind))
    std::ranges::copy(put_route(board, shifted(route, action.by, board.land)),
                      std::back_inserter(edit.change.edited_routes));
  if (!lies_well()) throw ChoiceError(fmt::format("The {} would lie along another route.", action.kind));
  note_shaped(edit, action.kind).change.settle();
}

Plan perform(const Plan& plan, const AddCrossing& action) {
  Edit edit(plan);
  return with_crossing(edit, action.key, add_crossing(edit, action), action.key.square());
}

Plan perform(const Plan& plan, const AddRoute& action) {
  if (!plan.info().has_drawn_routes || !is_among(action.kind, route_kinds(), &RouteKind::id))
    throw ChoiceError(in_quotes(action.kind) + " is not a route of this rule set.");
  if (plan.board.routes.size() >= limits::kRoutes)
    throw ChoiceError(fmt::format("The limit is {} routes on a board.", limits::kRoutes));
  const Inches width = action.width.value_or(usual_width_on(plan.board, action.kind));
  check_width(width, plan.board.unit);
  const std::optional<Route> route = route_through(plan.board, route_kind(action.kind), action.course, width);
  if (!route) throw ChoiceError(fmt::format("That is too short for a {}.", action.kind));
  Edit edit(plan);
  edit.plan.board.routes.push_back(*route);
  edit.change.laid_kinds = {action.kind};
  edit.mark_obstructed();
  return note_shaped(edit, action.kind).commit("route", fmt::format("Added a {}", action.kind));
}

Plan perform(const Plan& plan, SetRouteWidth action) {
  check_width(action.width, plan.board.unit);
  const Route* old = plan.board.find_route(action.id);
  if (old == nullptr || old->width == rounded(action.width)) return plan;
  Route route = *old;
  route.width = rounded(action.width);
  route.bends = bends_of(route);
  return with_route(plan, route, route.bends.front());
}

Plan perform(const Plan& plan, RemoveRoute action) {
  const Route* route = plan.board.find_route(action.id);
  if (route == nullptr) return plan;
  Edit edit(plan);
  std::erase(edit.plan.board.routes, *route);
  edit.change.edited_routes = {route->id};
  const std::string& kind = route->kind->id;
  edit.plan.by_hand.removed.push_back({route->placed_by, kind, 0});
  return note_shaped(edit, kind).commit("route", fmt::format("Removed a {}", kind));
}

Plan perform(const Plan& plan, AddBend action) {
  const Route* route = plan.board.find_route(action.id);
  return route == nullptr ? plan : with_route(plan, with_bend(*route, action.at).first, action.at);
}

Plan perform(const Plan& plan, MoveBend action) {
  const Route* route = plan.board.find_route(action.id);
  if (route == nullptr) return plan;
  const auto [bent, bend] = with_bend(*route, action.from);
  return with_route(plan, with_bend_moved(bent, bend, action.to, plan.board), action.to);
}

Plan perform(const Plan& plan, RemoveBend action) {
  const Route* route = plan.board.find_route(action.id);
  return route == nullptr ? plan : with_route(plan, without_bend(*route, nearest_bend(*route, action.at)), action.at);
}

Plan perform(const Plan& plan, MoveShore action) {
  if (!plan.board.coast) return plan;
  const Coast coast = with_shore_moved(plan.board, action.from, action.to);
  Edit edit(plan);
  return coast == plan.board.coast ? plan : with_shore(edit, coast, "shore", "Shaped the shore");
}

Plan perform(const Plan& plan, LayShore /*action*/) {
  if (!plan.board.coast) return plan;
  const Coast& old = *plan.board.coast;
  Edit edit(plan);
  Coast coast = sketched_coast(plan.board, old.shape, old.sea_edge, old.depth,
                               Chance(plan.dice_seed(), shore_key(), ++edit.plan.rerolls[shore_key()]));
  coast.locked = old.locked;
  return with_shore(edit, coast, "relay-shore", "Shore laid another way");
}

}  // namespace terrain
