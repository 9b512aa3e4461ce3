#include "core/transaction/symmetry.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "core/base/errors.h"
#include "core/placement/collection/usage.h"
#include "core/placement/routes_and_shore/route_shaping.h"
#include "core/placement/symmetry/mirror.h"
#include "core/placement/symmetry/twin_markers.h"
#include "core/placement/symmetry/twin_pieces.h"
#include "core/placement/symmetry/twin_routes.h"
#include "core/plan/coast_options.h"
#include "core/plan/scenario_needs.h"
#include "core/steps/decide_crossings.h"

namespace terrain {
namespace {

bool needs_twins(const Transaction& change) { return change.plan.board.is_symmetric || change.leading_half; }

Point place_of(const CrossingSite& site) { return site.road ? site.road->at : site.area.centre(); }

/// The key of each crossing that is or was asked about, and of its twin.
std::map<StepKey, StepKey> twin_keys(const DecideCrossings& step, const Plan& plan, const Plan& before) {
  std::map<StepKey, StepKey> twins;
  for (const Plan* each : {&plan, &before}) {
    for (const StepKey& key : std::views::keys(each->answers)) {
      if (std::ranges::count(step.traits.topics, key.topic()) > 0)
        twins[key] = key.mirrored(plan.board.grid, kHalfTurn);
    }
  }
  const std::vector<CrossingSite> sites = step.sites(plan);
  for (const CrossingSite& site : sites) {
    for (const CrossingSite& other : sites) {
      if (distance(reflected(place_of(site), plan.board.land, kHalfTurn), place_of(other)) < 0.2)
        twins[site.key] = other.key;
    }
  }
  return twins;
}

TwinPolicy twin_policy_of(const Piece& piece, const Plan& plan) {
  const StepKey& key = piece.placed_by;
  const Answer* answer = plan.answer(key);
  if (piece.is_dressing()) return TwinPolicy::MayReuseTwin;
  if (answer == nullptr || answer->spot || key == scenario_key()) return TwinPolicy::GetsTwin;
  const std::optional<Square> square = key.square();
  if (!square) return TwinPolicy::MayReuseTwin;
  const bool follows = reflected(*square, plan.board.grid, kHalfTurn) < *square;
  return follows && !plan.board.grid.has_squares() ? TwinPolicy::IsLeftOff : TwinPolicy::GetsTwin;
}

}  // namespace

void keep_routes_symmetric(Transaction& change) {
  Plan& plan = change.plan;
  if (!needs_twins(change)) return;
  if (change.cause == ChangeCause::Answer && plan.board.routes == change.before().board.routes) return;
  Board board = plan.board;
  give_routes_twins(board, change.before().board, change.leading_half);
  if (board.routes == plan.board.routes) return;
  const Collection& collection = *plan.rules().collection;
  if (const std::string lack = lack_of_routes(board, collection);
      change.cause == ChangeCause::Edit && !change.leading_half && !lack.empty())
    throw ChoiceError("That cannot be laid with its twin. " + lack);
  while (!keep_routes_to_collection(board, collection).empty()) remove_routes_without_twins(board);
  // Roads that were copied once count as shaped by hand, or a rule set might lay them afresh.
  for (Route& route : board.routes) {
    if (!board.is_symmetric && route.is(kRoad)) route.bends = bends_of(route);
  }
  const Plan single = plan;
  plan.board = std::move(board);
  std::set<std::string_view> shaped;
  if (plan.board.routes_of(kRoad) != single.board.routes_of(kRoad) && !single.board.pieces.empty()) shaped = {kRoad};
  for (const Route& route : single.board.routes) {
    if (!plan.board.has_route(route.kind->id)) shaped.insert(route.kind->id);
  }
  for (const std::string_view kind : shaped) change.note_routes({kind, RouteChange::How::Shaped, single});
  change.keep_crossings_of(single);
  change.settle();
}

void keep_crossings_symmetric(Transaction& change) {
  Plan& plan = change.plan;
  const auto* step = needs_twins(change) ? plan.rule_set->step<DecideCrossings>() : nullptr;
  if (step == nullptr) return;
  const Plan& before = change.before();
  const auto differ = [](const Plan& one, const StepKey& key, const Plan& other, const StepKey& its) {
    return one.is_answered(key) != other.is_answered(its) || one.result(key) != other.result(its);
  };
  const auto has_changed = [&](const StepKey& key) { return differ(plan, key, before, key); };
  for (const auto& [key, twin] : twin_keys(*step, plan, before)) {
    if (!differ(plan, key, plan, twin) || (has_changed(twin) && !has_changed(key))) continue;
    if (plan.is_answered(key)) {
      DecideCrossings::keep_result(plan, twin, std::string(plan.result(key)));
    } else if (has_changed(key) && !has_changed(twin)) {
      plan.answers.erase(twin);
    }
    change.note(Changed::Crossings);
  }
  change.settle();
  if (plan.board.is_symmetric) give_crossings_twins(plan.board);
}

void keep_pieces_symmetric(Transaction& change) {
  if (!needs_twins(change)) return;
  Plan& plan = change.plan;
  const auto was_edited = [&change](const Piece& piece) { return change.edited_pieces.contains(piece.id); };
  const Twinning how{
      change.before().board,
      change.leading_half,
      change.edited_squares,
      was_edited,
      [&plan](const Piece& piece) { return twin_policy_of(piece, plan); },
      [&](const Piece& piece) { return change.cause == ChangeCause::Undo && plan.is_answered(piece.placed_by); },
      [&plan](const StepKey& key) {
        const Step* step = plan.rule_set->step_for(key);
        return step != nullptr && !step->traits.lays_batch && plan.is_answered(key) && !key.square();
      }};
  const Twinned twinned = give_pieces_twins(plan.board, plan.rules(), how);
  for (const Square square : twinned.filled) change.decide_square(square);
  if (!twinned.remarks.empty()) change.remark(twinned.remarks.front());
}

void keep_markers_symmetric(Transaction& change) {
  Board& board = change.plan.board;
  if (!board.is_symmetric) return;
  const Board& before = change.before().board;
  give_markers_twins(board, before);
  for (const Square square : board.grid.has_squares() ? board.grid.squares() : std::vector<Square>()) {
    const Square twin = reflected(square, board.grid, kHalfTurn);
    const bool is_locked = board.locked_squares.contains(square);
    if (is_locked == before.locked_squares.contains(square)) continue;
    board.locked_squares.erase(twin);
    if (is_locked) board.locked_squares.insert(twin);
  }
}

bool is_decided_by_players(const Plan& plan, Square square) {
  const bool is_copy = plan.board.is_symmetric && counts_for(Half::Bottom, square, plan.board.grid);
  return is_decided_by_hand(plan, square) && !is_copy;
}

void begin_symmetry(Plan& plan) {
  if (wants_coast(plan)) throw ChoiceError("A table with a coast cannot be symmetric, as its sea has no twin.");
  if (!plan.board.grid.has_squares()) return;
  for (const Square square : squares_of(Half::Bottom, plan.board.grid)) decide_by_hand(plan, square);
}

void end_symmetry(Plan& plan) {
  if (!plan.board.grid.has_squares() || due_prompts(plan, PromptList(1)).empty() || plan.began_empty()) return;
  for (const Square square : squares_of(Half::Bottom, plan.board.grid)) {
    if (plan.board.is_empty(square)) leave_to_dice(plan, square);
  }
}

}  // namespace terrain
