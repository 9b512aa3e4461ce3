#include "core/play/edits.h"

#include <fmt/format.h>
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/dressing.h"
#include "core/play/descriptions.h"
#include "core/play/edit.h"
#include "core/play/stepping.h"

namespace terrain {
namespace {

bool is_loose(const Plan& plan, Id id) { return plan.board.find(id) != nullptr && !plan.board.find(id)->square(); }

}  // namespace

Plan perform(const Plan& plan, const FillSquare& action) {
  check_filling(plan, action.square, action.contents);
  Edit edit(plan);
  if (contents_of(plan.board, action.square) != action.contents) edit.squares().fill(action.square, action.contents);
  const std::string note = "Set by hand: " + phrase_for(edit.plan.board, action.square, edit.rules());
  edit.reconcile({action.square});
  const bool is_same = edit.plan.board == plan.board && pending(edit.plan).size() == pending(plan).size();
  return is_same && scores_are_final(plan) ? plan : edit.commit("fill", action.square, note);
}

Plan perform(const Plan& plan, const ExchangeSquares& action) {
  check_filling(plan, action.from, {});
  check_filling(plan, action.to, {});
  if (action.from == action.to || plan.board.is_empty(action.from)) return plan;
  Edit edit(plan);
  edit.squares().exchange(action.from, action.to, action.landing);
  const std::string note = (plan.board.is_empty(action.to) ? "Moved to " : "Swapped with ") + action.to.name();
  return edit.reconcile({action.from, action.to}).commit("exchange", action.from, note);
}

Plan perform(const Plan& plan, MovePiece action) {
  if (plan.board.find(action.id) == nullptr) return plan;
  Edit edit(plan);
  if (is_loose(plan, action.id)) {
    edit.loose().move(action.id, action.to);
  } else {
    edit.squares().move(action.id, action.to);
  }
  return edit.commit_adjustment(action.id, "move", "Moved");
}

Plan perform(const Plan& plan, RotatePiece action) {
  Edit edit(plan);
  Piece* piece = edit.plan.board.find(action.id);
  if (piece == nullptr) return plan;
  if (piece->square()) {
    const Degrees turn = whole_degrees((piece->entrance ? piece->entrance->faces : piece->turn) + action.by);
    if (edit.rules().type(piece->type).building) piece->entrance = Entrance{turn, Entrance::Cause::Player};
    edit.squares().turn_to(action.id, turn);
  } else {
    edit.loose().turn(action.id, action.by);
  }
  return edit.commit_adjustment(action.id, "turn", "Turned");
}

Plan perform(const Plan& plan, ResizePiece action) {
  if (plan.board.find(action.id) == nullptr) return plan;
  Edit edit(plan);
  if (is_loose(plan, action.id)) {
    edit.loose().resize(action.id, action.factor);
  } else {
    edit.squares().resize(action.id, action.factor);
  }
  return edit.commit_adjustment(action.id, "resize", "Resized");
}

Plan perform(const Plan& plan, const RenamePiece& action) {
  check_name(action.name);
  Edit edit(plan);
  Piece* piece = edit.plan.board.find(action.id);
  if (piece == nullptr) return plan;
  const std::string old_name = piece->name;
  piece->name = trimmed(action.name).empty() ? edit.rules().type(piece->type).name : trimmed(action.name);
  if (piece->name == old_name) return plan;
  if (InSquare* place = piece->as<InSquare>()) place->type_was_chosen = true;
  return edit.commit("rename", piece->square(),
                     fmt::format("Renamed {} as {}", in_quotes(old_name), in_quotes(piece->name)));
}

Plan perform(const Plan& plan, SetBlocksSight action) {
  Edit edit(plan);
  Piece* piece = edit.plan.board.find(action.id);
  if (piece == nullptr || piece->blocks_sight == action.blocks) return plan;
  piece->blocks_sight = action.blocks;
  return edit.commit("sight", piece->square(),
                     fmt::format("{}: {} sight", piece->name, action.blocks ? "blocks" : "does not block"));
}

Plan perform(const Plan& plan, const AddPiece& action) {
  check_addition(plan, action.choice);
  Edit edit(plan);
  const Id id = edit.loose().add(action.choice, plan.board.table.box().nearest(action.at));
  const std::string note = "Added " + edit.rules().type(edit.plan.board.find(id)->type).phrase;
  return edit.reconcile().commit("add", std::nullopt, note);
}

Plan perform(const Plan& plan, const ReplacePiece& action) {
  check_loose(plan, action.choice);
  if (!is_loose(plan, action.id) || plan.board.find(action.id)->type == action.choice.type) return plan;
  Edit edit(plan);
  edit.loose().replace(action.id, action.choice);
  const std::string note = fmt::format("Replaced the {} with {}", lower_case(plan.board.find(action.id)->name),
                                       edit.rules().type(edit.plan.board.find(action.id)->type).phrase);
  return edit.reconcile().commit("replace", std::nullopt, note);
}

Plan perform(const Plan& plan, SwapPieces action) {
  if (action.one == action.other || !is_loose(plan, action.one) || !is_loose(plan, action.other)) return plan;
  Edit edit(plan);
  edit.loose().swap(action.one, action.other);
  const std::string note = fmt::format("Swapped the {} with the {}", lower_case(plan.board.find(action.one)->name),
                                       lower_case(plan.board.find(action.other)->name));
  return edit.reconcile().commit("swap", std::nullopt, note);
}

Plan perform(const Plan& plan, RemovePiece action) {
  if (!is_loose(plan, action.id)) return plan;
  Edit edit(plan);
  std::erase_if(edit.plan.board.pieces, [action](const Piece& piece) { return piece.id == action.id; });
  edit.loose().make_way();
  return edit.reconcile().commit("remove", std::nullopt, "Removed the " + lower_case(plan.board.find(action.id)->name));
}

Plan perform(const Plan& plan, DressTable action) {
  Edit edit(plan);
  if (!action.dressed) {
    undress(edit.plan.board);
    return is_dressed(plan.board) ? edit.commit(kDressing, std::nullopt, "Took the dressing off") : plan;
  }
  if (next_prompt(plan)) throw ChoiceError("Finish the board before you dress it.");
  const StepKey key(kDressing);
  if (is_dressed(plan.board)) ++edit.plan.rerolls[key];
  dress(edit.plan.board, edit.rules(), edit.plan.chance(key, "place"));
  if (!is_dressed(edit.plan.board))
    throw ChoiceError(edit.rules().has_collection
                          ? "The collection has too little scatter left to dress both halves alike."
                          : "There is no room to dress this table.");
  return edit.commit_merging(kDressing, std::nullopt, "Dressed the table");
}

}  // namespace terrain
