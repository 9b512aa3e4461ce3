#include "core/steps/symmetry.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/markers.h"
#include "core/placement/route_shaping.h"
#include "core/placement/twin_markers.h"
#include "core/placement/twin_pieces.h"
#include "core/placement/twin_routes.h"
#include "core/placement/usage.h"
#include "core/plan/coast_options.h"
#include "core/plan/scenario_needs.h"
#include "core/steps/lay_markers.h"
#include "core/steps/reconcile.h"

namespace terrain {
namespace {

void twin_routes(Plan& plan, const Plan& before, std::optional<Half> leading, bool may_refuse) {
  Board board = plan.board;
  give_routes_twins(board, before.board, leading);
  if (board.routes == plan.board.routes) return;
  const Collection& collection = *plan.rules().collection;
  if (const std::string lack = lack_of_routes(board, collection); may_refuse && !lack.empty())
    throw ChoiceError(fmt::format("That cannot be laid with its twin: {}.", lack));
  while (!keep_routes_to_collection(board, collection).empty()) remove_routes_without_twins(board);
  // Roads that were copied once count as shaped by hand, or a rule set might lay them afresh.
  for (Route& route : board.routes) {
    if (!board.is_symmetric && route.is(kRoad)) route.bends = bends_of(route);
  }
  const Plan single = plan;
  plan.board = std::move(board);
  BoardChange change(Changed::Layout, true);
  change.keeps_crossings = true;
  change.before = &single;
  if (plan.board.routes_of(kRoad) != single.board.routes_of(kRoad) && !single.board.pieces.empty())
    change.shaped_route = kRoad;
  for (const Route& route : single.board.routes) {
    if (!plan.board.has_route(route.kind->id)) change.shaped_route = route.kind->id;
  }
  reconcile(plan, change);
}

void twin_locks(Board& board, const Board& before) {
  for (const Square square : board.grid.has_squares() ? board.grid.squares() : std::vector<Square>()) {
    const Square twin = reflected(square, board.grid, kHalfTurn);
    const bool is_locked = board.locked_squares.contains(square);
    if (is_locked == before.locked_squares.contains(square)) continue;
    board.locked_squares.erase(twin);
    if (is_locked) board.locked_squares.insert(twin);
  }
}

Arrival arrival_of(const Piece& piece, const Plan& plan) {
  const StepKey& key = piece.placed_by;
  const Answer* answer = plan.answer(key);
  if (piece.is_dressing()) return Arrival::TakesTurns;
  if (answer == nullptr || answer->spot || key == scenario_key()) return Arrival::GetsTwin;
  const std::optional<Square> square = key.square();
  if (!square) return Arrival::TakesTurns;
  const bool follows = reflected(*square, plan.board.grid, kHalfTurn) < *square;
  return follows && !plan.board.grid.has_squares() ? Arrival::IsLeftOff : Arrival::GetsTwin;
}

std::vector<std::string> twin_all(Plan& plan, const Plan& before, std::optional<Half> leading, Happening happening) {
  twin_routes(plan, before, leading, happening == Happening::Edited && !leading);
  for (const Step* step : plan.rule_set->steps()) step->copy_to_twins(plan, before);
  reconcile(plan, BoardChange(Changed::Crossings, true));
  align_twin_crossings(plan.board);
  const Twinning how{
      before.board, leading, [&plan](const Piece& piece) { return arrival_of(piece, plan); },
      [&](const Piece& piece) { return happening == Happening::TookBack && plan.is_answered(piece.placed_by); },
      [&plan](const StepKey& key) {
        const Step* step = plan.rule_set->step_for(key);
        return step != nullptr && !step->traits.lays_batch && plan.is_answered(key) && !key.square();
      }};
  Twinned twinned = give_pieces_twins(plan.board, plan.rules(), how);
  BoardChange change(Changed::Facts, true);
  change.decided_squares = std::move(twinned.filled);
  change.before = &before;
  if (!change.decided_squares.empty()) reconcile(plan, change);
  return std::move(twinned.clauses);
}

}  // namespace

void keep_symmetric(Plan& plan, const Plan& before, Happening happening, LogEntry* entry) {
  if (!plan.board.is_symmetric) return;
  const std::vector<std::string> clauses = twin_all(plan, before, std::nullopt, happening);
  twin_locks(plan.board, before.board);
  if (!plan.board.objectives.empty() && lie_as_laid(plan, objectives_key())) keep_objectives_open(plan.board);
  give_markers_twins(plan.board, before.board);
  if (entry == nullptr || clauses.empty()) return;
  entry->note += "; " + clauses.front();
  entry->outcome = fmt::format("The board is symmetric: {}.", clauses.front());
}

void copy_half(Plan& plan, Half half) {
  const Plan before = plan;
  twin_all(plan, before, half, Happening::Edited);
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
