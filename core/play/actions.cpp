#include "core/play/actions.h"

#include <fmt/format.h>
#include <algorithm>
#include <functional>

#include "core/analysis/sides/sides.h"
#include "core/analysis/table_check.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/objectives.h"
#include "core/placement/placer/obstacles.h"
#include "core/play/edits/descriptions.h"
#include "core/play/edits/edit.h"
#include "core/play/edits/edits.h"
#include "core/play/rerolls/revision.h"
#include "core/play/set_up/kept_edits.h"
#include "core/play/stepping/stepping.h"

namespace terrain {
namespace {

bool hold_the_same_kinds(const Board& a, const Board& b) {
  return score(a) == score(b) && std::ranges::all_of(a.grid.squares(), [&](Square square) {
           return std::ranges::equal(a.pieces_in(square), b.pieces_in(square), {}, &Piece::kind, &Piece::kind);
         });
}

Plan answered_if(const Plan& plan, const std::optional<Prompt>& prompt) {
  return prompt && !is_for_players(plan, *prompt) ? answer_from_seed(plan, *prompt) : plan;
}

// Steps.

Plan perform(const Plan& plan, NextStep /*action*/) { return answered_if(plan, next_prompt(plan)); }
Plan perform(const Plan& plan, RevealCardOn action) { return answered_if(plan, card_prompt(plan, action.square)); }
Plan perform(const Plan& plan, FinishAll /*action*/) { return finish_due_steps(plan); }
Plan perform(const Plan& plan, RerollLast /*action*/) { return reroll_last(plan); }
Plan perform(Plan plan, const DrawInGame& action) {
  for (const Prompt& prompt : in_play(plan)) {
    if (prompt.key != action.key || is_for_players(plan, prompt)) continue;
    Answer answer = seeds_answer(plan, prompt);
    answer.source = Answer::Source::Play;
    answer_prompt(plan, prompt, std::move(answer));
  }
  return plan;
}

Plan perform(const Plan& plan, const ChooseOffer& action) {
  const std::optional<Prompt> prompt = next_prompt(plan);
  return prompt ? answer_with_choice(plan, *prompt, action.offer, action.spot) : plan;
}

Plan perform(Plan plan, UseOwnDice action) {
  plan.own_dice = action.own;
  return plan;
}

Plan perform(Plan plan, EnterOwnAnswer action) {
  const Prompt prompt = checked_for_answer(plan, open_prompt(plan, action.key), action.answer);
  if (!next_prompt(plan)) action.answer.source = Answer::Source::Play;
  answer_prompt(plan, prompt, std::move(action.answer));
  return plan;
}
Plan perform(const Plan& plan, const Correct& action) { return corrected(plan, action.key, action.answer); }

// Locks and mirrors.

Plan perform(const Plan& plan, const Lock& action) {
  Edit edit(plan);
  Board& board = edit.plan.board;
  const Id* id = std::get_if<Id>(&action.what);
  const Piece* piece = id != nullptr ? plan.board.find(*id) : nullptr;
  const Route* route = id != nullptr ? plan.board.find_route(*id) : nullptr;
  std::optional<Square> square = piece != nullptr ? board.home_of(*piece) : std::nullopt;
  if (const Square* named = std::get_if<Square>(&action.what)) square = *named;
  std::string what = "square";
  if (square) {
    check_filling(plan, *square, {});
    board.locked_squares.erase(*square);
    if (action.locked) board.locked_squares.insert(*square);
    edit.change.locked_or_unlocked = square;
  } else if (piece != nullptr) {
    board.find(*id)->anchor = Loose{action.locked, piece->is_centrepiece()};
    what = name_in_sentence(*piece);
    edit.change.edited_pieces.insert(*id);
  } else if (route != nullptr) {
    for (Route& branch : board.routes) branch.locked = branch.kind == route->kind ? action.locked : branch.locked;
    what = route->kind->id;
  } else if (std::holds_alternative<TheCoast>(action.what) && board.coast) {
    board.coast->locked = action.locked;
    what = "coast";
  }
  if (board == plan.board) return plan;
  // A piece that has been lying under a route steps aside once it may.
  if (!action.locked) edit.settle();
  return edit.commit("lock", action.locked ? fmt::format("Locked the {}", what) : fmt::format("Unlocked the {}", what),
                     square);
}

Plan perform(const Plan& plan, MirrorBoard action) {
  if (next_prompt(plan)) throw ChoiceError("Finish the board before you mirror or turn it.");
  if (action.mirror == Mirror{}) return plan;
  const Plan turned = mirrored(plan, action.mirror);
  Edit edit(turned);
  const char* note = action.mirror.left_right ? "Mirrored left to right" : "Mirrored top to bottom";
  return edit.commit("mirror", action.mirror == kHalfTurn ? "Turned by 180°" : note);
}

Plan perform(const Plan& plan, CopyHalf action) {
  if (next_prompt(plan)) throw ChoiceError("Finish the board before you copy a half.");
  Edit edit(plan);
  edit.change.leading_half = action.half;
  Plan copied = edit.commit("copy", fmt::format("Copied the {} half to the other", name_of(action.half)));
  if (copied.board == plan.board) return plan;
  // New routes may have called for rolls, whose results need twins too.
  Transaction change(copied, ChangeCause::Edit);
  change.leading_half = action.half;
  change.commit();
  return copied;
}

// Balancing.

Plan perform(Plan plan, KeepUnbalanced action) {
  plan.kept = action.kept;
  return plan;
}

Plan perform(Plan plan, const IgnoreFinding& action) {
  // To ignore an overlap is to leave those pieces so. One that comes later is still pointed out.
  if (action.id == id_of(Check::Crowded) && std::ranges::any_of(plan.board.pieces, &Piece::wants_room)) {
    for (const Piece& piece : filtered(plan.board.pieces, std::mem_fn(&Piece::wants_room)))
      plan = terrain::perform(plan, AllowOverlap{piece.id});
    return plan;
  }
  if (action.id.empty()) {
    plan.ignored_findings.clear();
    for (const Piece& piece : filtered(plan.board.pieces, [](const Piece& each) { return each.edits().may_overlap; }))
      plan = terrain::perform(plan, AllowOverlap{piece.id, false});
  } else {
    plan.ignored_findings.insert(action.id);
  }
  return plan;
}

Plan perform(Plan plan, SetMaxGap action) {
  plan.set_max_gap(std::clamp(action.max_gap, 0, limits::kLargestMaxGap));
  return plan;
}

/// Pieces that have only just made way for water are laid again where they leave room for bases.
void leave_ways_open(Edit& edit) {
  const Board& board = edit.plan.board;
  for (const Id id : mapped(board.pieces, &Piece::id)) {
    const Piece& piece = *board.find(id);
    if (piece.square() && !board.is_locked(piece) && !piece.edits().is_posed &&
        !has_room(board, piece, Spacing::Touching))
      edit.squares().face(id, piece.faces());
  }
}

/// What players put in a square is still theirs when a fix has taken it to another.
std::vector<Square> squares_left_to_fixes(const BoardEdit& edit, const Plan& plan) {
  if (const auto* fill = std::get_if<FillSquare>(&edit)) return {fill->square};
  if (const auto* add = std::get_if<AddPiece>(&edit); add != nullptr && !plan.rules().kind(add->choice.kind).loose)
    return {plan.board.square_at(add->at)};
  const auto* exchange = std::get_if<ExchangeSquares>(&edit);
  std::vector<Square> squares;
  if (exchange != nullptr && !is_players_square(plan, exchange->from)) squares.push_back(exchange->to);
  if (exchange != nullptr && !is_players_square(plan, exchange->to)) squares.push_back(exchange->from);
  return squares;
}

/// Adds any square that it fills to `squares`.
void make_edit(Edit& edit, const BoardEdit& each, std::vector<Square>& squares) {
  if (const auto* fill = std::get_if<FillSquare>(&each)) {
    check_filling(edit.plan, fill->square, fill->contents);
    edit.squares().fill(fill->square, fill->contents);
    squares.push_back(fill->square);
  } else if (const auto* exchange = std::get_if<ExchangeSquares>(&each)) {
    edit.exchange(*exchange);
  } else if (const auto* add = std::get_if<AddPiece>(&each)) {
    edit.record_pose(edit.add(*add));
  } else if (const auto* resize = std::get_if<ResizePiece>(&each)) {
    edit.resize(resize->id, resize->factor);
    edit.record_pose(resize->id);
  } else if (const auto* move = std::get_if<MovePiece>(&each)) {
    edit.move(move->id, move->to);
    edit.record_pose(move->id);
  } else if (const auto* swap = std::get_if<SwapPieces>(&each)) {
    edit.loose().exchange(swap->one, swap->other, edit.rules().usual_where);
    for (const Id id : {swap->one, swap->other}) edit.record_pose(id);
  } else if (const auto* crossing = std::get_if<AddCrossing>(&each)) {
    add_crossing(edit, *crossing);
  } else if (const auto* relay = std::get_if<RelayRoute>(&each)) {
    constexpr int kWaysApart = 20;
    // The next count is even, so the way is even-handed if it can be.
    int& count = edit.plan.rerolls[route_place_key(relay->kind)];
    count = (count | 1) + (kWaysApart * (relay->way - 1));
    lay_another_way(edit.change, relay->kind);
  } else if (const auto* shift = std::get_if<ShiftRoute>(&each)) {
    shift_route(edit, *shift);
  }
}

Plan with_fix(const Plan& plan, const Suggestion& fix) {
  Edit edit(plan);
  edit.is_fix = true;
  std::vector<Square> squares;
  for (const BoardEdit& each : fix.edits) make_edit(edit, each, squares);
  const auto moves_water = [](const BoardEdit& each) {
    return std::holds_alternative<AddCrossing>(each) || std::holds_alternative<RelayRoute>(each) ||
           std::holds_alternative<ShiftRoute>(each);
  };
  if (std::ranges::any_of(fix.edits, moves_water)) leave_ways_open(edit.settle(squares));
  const std::string note =
      "Fix: " + detailed_text(describe(AcceptSuggestion{fix}, plan.board, edit.plan.board, edit.rules()));
  Plan fixed = edit.settle(squares).commit("fix", note);
  for (const BoardEdit& each : fix.edits) {
    if (const auto* crossing = std::get_if<AddCrossing>(&each))
      check_crossing(fixed, edit.change.before(), crossing->key);
    for (const Square square : squares_left_to_fixes(each, plan)) leave_to_fixes(fixed, square);
  }
  // The walks are known only once the rolls that the fix calls for are made.
  return is_among(BoardEdit(MoveObjectives{}), fix.edits) ? with_objectives_laid_again(std::move(fixed)) : fixed;
}

Plan perform(const Plan& plan, const AcceptSuggestion& action) {
  // What follows a new route is done among the pieces and crossings that this has led to.
  if (const std::vector<BoardEdit>& edits = action.suggestion.edits;
      edits.size() > 1 && std::holds_alternative<RelayRoute>(edits.front()))
    return perform(perform(plan, AcceptSuggestion{{{edits.front()}}}),
                   AcceptSuggestion{{{edits.begin() + 1, edits.end()}}});
  const std::optional<Plan> earlier = back_to_balance(plan);
  return earlier ? finish_from_seed(with_fix(*earlier, action.suggestion)) : with_fix(plan, action.suggestion);
}

template <typename... Actions>
bool is_one_of(const Action& action) {
  return (std::holds_alternative<Actions>(action) || ...);
}

}  // namespace

bool changes_set_up(const Action& action) { return is_one_of<ResizeTable, SetOption, Customise>(action); }

bool edits_board(const Plan& plan, const Action& action) {
  if (const auto* correction = std::get_if<Correct>(&action)) return !plan.is_of_game(correction->key);
  if (std::holds_alternative<EnterOwnAnswer>(action)) return next_prompt(plan).has_value();
  return !changes_set_up(action) &&
         !is_one_of<SetTitle, SetUnderlay, KeepUnbalanced, SetMaxGap, IgnoreFinding, UseOwnDice, DrawInGame, SetFleets,
                    AimAt, CrossOffCrew, RepairHit, CaptureShip, DrawTurnCard>(action);
}

ActionResult result_of(const Plan& plan, const Action& action) {
  Plan after = std::visit([&plan](const auto& each) { return perform(plan, each); }, action);
  std::string losses = changes_set_up(action) ? lost_edits(plan, after) : "";
  if (!losses.empty()) after.record(edit_entry("lost-edits", losses));
  after.kept = after.kept && (is_raid(after) || hold_the_same_kinds(plan.board, after.board));
  return {std::move(after), std::move(losses)};
}

Plan with_objectives_laid_again(Plan plan) {
  Transaction change(plan, ChangeCause::Edit);
  lay_objectives_again(plan.board);
  change.commit();
  return plan;
}

Plan apply_actions(Plan plan, const std::vector<Action>& actions) {
  for (const Action& action : actions) plan = apply_action(plan, action);
  return plan;
}

}  // namespace terrain
