#include "core/transaction/transaction.h"

#include <algorithm>
#include <array>

#include "core/placement/by_hand/placed_pieces.h"
#include "core/placement/objectives.h"
#include "core/placement/pieces/dressing.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/pieces/square_placement.h"
#include "core/placement/pieces/waterside.h"
#include "core/steps/decide_crossings.h"
#include "core/steps/lay_markers.h"
#include "core/steps/spin_wind.h"
#include "core/transaction/consequences.h"

namespace terrain {
namespace {

void follow_steps(Transaction& change) { change.settle(); }
void keep_to_coast(Transaction& change) { keep_to_waterside(change.plan.board); }

void follow_placed_pieces(Transaction& change) {
  Board& board = change.plan.board;
  const auto is_concerned = [&board](const Piece& piece) {
    return piece.is_placed() || (piece.hill() && board.find(piece.hill().value_or(Id{})) == nullptr);
  };
  if (std::ranges::none_of(board.pieces, is_concerned)) return;
  for (Piece& piece : board.pieces) {
    if (!piece.is_placed() || piece.house()) continue;
    const std::optional<Square> was = piece.square();
    piece.anchor = anchor_of_placed(piece, board, change.plan.rules());
    if (const std::optional<Square> square = piece.square(); square && square != was) change.decide_square(*square);
  }
  stand_on_hills(board, change.plan.rules());
  mark_held_pieces(board);
}

void keep_dressing_clear(Transaction& change) {
  move_dressing_aside(change.plan.board);
  if (is_dressed(change.plan.board)) keep_pieces_symmetric(change);
}

void keep_objectives_clear(Transaction& change) {
  if (change.plan.board.objectives.empty() || !markers_are_unedited(change.plan, objectives_key())) return;
  if (keep_objectives_open(change.plan.board) && change.cause == ChangeCause::Edit)
    change.remark("The objectives make way.");
}

/// All that follows a change, in order. An entry does nothing on a board that lacks its feature.
constexpr std::array kConsequences{
    follow_steps,  // Crossings follow the routes, pieces make way, and doors and gardens follow.
    keep_routes_and_pieces_owned,
    keep_to_coast,
    keep_routes_symmetric,
    keep_crossings_symmetric,
    keep_crossings_owned,
    keep_pieces_symmetric,
    follow_placed_pieces,
    keep_dressing_clear,
    keep_objectives_clear,
    keep_markers_symmetric,
};

}  // namespace

Transaction::Transaction(Plan& changing, ChangeCause why, const Plan* before)
    : plan(changing), cause(why), before_(before) {
  note_carried();
}

void Transaction::note_carried() {
  if (before_ == nullptr && plan.board.is_symmetric) copy_.emplace(plan);
}

const Plan& Transaction::before() const {
  if (before_ != nullptr) return *before_;
  return copy_ ? **copy_ : plan;
}

void Transaction::decide_square(Square square) {
  decide_by_hand(plan, square);
  for (const Step* step : plan.rule_set->steps()) step->revise_for_square(plan, square);
}

void Transaction::note_pieces(const std::vector<Square>& decided) {
  for (const Square square : decided) decide_square(square);
  edited_squares.insert(decided.begin(), decided.end());
  note(Changed::Layout);
}

void Transaction::note_routes(const RouteChange& change) {
  for (const Step* step : plan.rule_set->steps()) step->revise_for_routes(plan, change);
  if (change.how == RouteChange::How::Shaped) note(Changed::Layout);
}

void Transaction::keep_crossings_of(const Plan& earlier) {
  if (const auto* step = plan.rule_set->step<DecideCrossings>()) step->keep_crossings(plan, earlier);
  note(Changed::Layout);
}

void Transaction::lay_route(std::string_view kind, std::string_view shape) {
  const Plan earlier = plan;
  laid_kinds.emplace(kind);
  note(plan.rule_set->step_laying(kind)->set_route(plan, kind, shape));
  note_routes({kind, RouteChange::How::Relaid, earlier});
  settle();
}

void Transaction::settle() {
  derive_table(plan);
  const Changed changed = std::exchange(pending_, Changed::Facts);
  if (changed == Changed::Facts) return;
  const Shared<RuleSet> rule_set = plan.rule_set;
  const std::vector<const Step*> steps = rule_set->steps();
  for (const Step* step : steps) {
    if (step->traits.follows_first) step->follow(plan, changed);
  }
  if (changed == Changed::Layout && (rule_set->pieces_make_way || plan.board.is_arranged_by_hand())) {
    SquarePlacer(plan.board, plan.rules(), plan.dice_seed()).make_way();
    LoosePlacer(plan.board, plan.rules()).make_way();
  }
  for (const Step* step : steps) {
    if (!step->traits.follows_first) step->follow(plan, changed);
  }
}

void Transaction::commit(LogEntry* log_entry) {
  entry = log_entry;
  for (void (*const consequence)(Transaction&) : kConsequences) consequence(*this);
  entry = nullptr;
}

void Transaction::remark(const std::string& sentence) {
  constexpr int kMostRemarks = 3;
  if (entry == nullptr || ++remarks_ > kMostRemarks) return;
  if (remarks_ == 1) entry->outcome = sentence;
  entry->note += (remarks_ == 1 ? ". " : " ") + sentence;
}

void derive_table(Plan& plan) {
  plan.board.look_seed = plan.dice_seed();
  plan.board.wind = wind_of(plan);
  plan.board.unit = plan.unit;
  plan.board.rivers_are_waded = plan.rules().crossings.empty();
  plan.board.goes_by_cover = plan.info().measure == Measure::Cover;
  plan.board.is_symmetric = plan.option_or(kSymmetric, "") == "yes";
  if (plan.rule_set->hooks.derive_table) plan.rule_set->hooks.derive_table(plan);
}

Plan in_unit(Plan plan, const Unit& unit) {
  if (std::exchange(plan.unit, unit) != unit) derive_table(plan);
  return plan;
}

Plan only_in_unit(Plan plan, const Unit& unit) {
  if (const auto own = plan.options.find(kUnitsOption); own != plan.options.end()) own->second = "inches";
  plan.unit = plan.board.unit = unit;
  return plan;
}

}  // namespace terrain
