#include "core/play/edits/edits.h"

#include <fmt/format.h>
#include <cmath>
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/pieces/dressing.h"
#include "core/play/edits/descriptions.h"
#include "core/play/edits/edit.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

Plan perform(const Plan& plan, const FillSquare& action) {
  check_filling(plan, action.square, action.contents);
  Edit edit(plan);
  if (contents_of(plan.board, action.square) != action.contents) edit.squares().fill(action.square, action.contents);
  const std::string note = "Set by hand: " + phrase_for(edit.plan.board, action.square, edit.rules());
  edit.settle({action.square});
  const bool is_same = edit.plan.board == plan.board && pending(edit.plan).size() == pending(plan).size();
  return is_same && scores_are_final(plan) ? plan : edit.commit("fill", note, action.square);
}

Plan perform(const Plan& plan, const ExchangeSquares& action) {
  check_filling(plan, action.from, {});
  check_filling(plan, action.to, {});
  if (action.from == action.to || plan.board.is_empty(action.from)) return plan;
  Edit edit(plan);
  edit.exchange(action);
  const auto held_in = [&plan](Square square) {
    return phrase_for(plan.board, square, plan.rules(), Article::Definite);
  };
  const std::string note =
      plan.board.is_empty(action.to)
          ? fmt::format("Moved {} to {}", held_in(action.from), action.to.name())
          : fmt::format("Swapped {} with {} at {}", held_in(action.from), held_in(action.to), action.to.name());
  return edit.settle().commit("exchange", note, action.from);
}

Plan perform(const Plan& plan, const RenamePiece& action) {
  check_name(action.name);
  const Piece* piece = plan.board.find(action.id);
  if (piece == nullptr) return plan;
  const std::string& usual = plan.rules().type(piece->type).name;
  const std::string name(trimmed(action.name).empty() ? usual : trimmed(action.name));
  if (name == piece->name) return plan;
  Edit edit(plan);
  ByHand by_hand = piece->edits();
  by_hand.name = name != usual ? std::optional(name) : std::nullopt;
  edit.record(action.id, std::move(by_hand));
  if (InSquare* place = edit.plan.board.find(action.id)->as<InSquare>()) place->type_was_chosen = true;
  return edit.commit("rename", fmt::format("Renamed {} as {}", in_quotes(piece->name), in_quotes(name)),
                     piece->square());
}

Plan perform(const Plan& plan, SetBlocksSight action) {
  const Piece* piece = plan.board.find(action.id);
  if (piece == nullptr || piece->blocks_sight == action.blocks) return plan;
  Edit edit(plan);
  ByHand by_hand = piece->edits();
  by_hand.blocks_sight = action.blocks;
  if (action.blocks && piece->traits.height <= kEyeHeight) by_hand.height.reset();
  edit.record(action.id, std::move(by_hand));
  return edit.commit("sight",
                     action.blocks ? fmt::format("{}: blocks sight", piece->name)
                                   : fmt::format("{}: does not block sight", piece->name),
                     piece->square());
}

Plan perform(const Plan& plan, SetHeight action) {
  const Inches height = rounded(action.height);
  if (std::isnan(height) || height < 0 || height > kLargestPiece)
    throw ChoiceError(fmt::format("A height is from 0 to the limit of {}.", plan.board.unit.exact_text(kLargestPiece)));
  const Piece* piece = plan.board.find(action.id);
  if (piece == nullptr || piece->traits.height == height) return plan;
  Edit edit(plan);
  ByHand by_hand = piece->edits();
  by_hand.height = height;
  by_hand.blocks_sight.reset();
  edit.record(action.id, std::move(by_hand));
  if (InSquare* place = edit.plan.board.find(action.id)->as<InSquare>()) place->type_was_chosen = true;
  return edit.commit_merging(StepKey("height", static_cast<std::size_t>(action.id)).text(),
                             fmt::format("Changed the height of the {}", name_in_sentence(*piece)), piece->square());
}

Plan perform(const Plan& plan, RemovePiece action) {
  const Piece* removed = plan.board.find(action.id);
  if (removed == nullptr) return plan;
  Edit edit(plan);
  edit.remove(action.id);
  return edit.settle().commit("remove", fmt::format("Removed the {}", name_in_sentence(*removed)), removed->square());
}

Plan perform(const Plan& plan, DressTable action) {
  Edit edit(plan);
  if (!action.dressed) {
    undress(edit.plan.board);
    return is_dressed(plan.board) ? edit.commit("undress", "Took the dressing off") : plan;
  }
  if (next_prompt(plan)) throw ChoiceError("Finish the board before you dress it.");
  const StepKey key(kDressing);
  if (is_dressed(plan.board)) ++edit.plan.rerolls[key];
  dress(edit.plan.board, edit.rules(), edit.plan.chance(key, "place"));
  if (!is_dressed(edit.plan.board))
    throw ChoiceError(edit.rules().has_collection
                          ? "The collection has too little scatter left to dress both halves alike."
                          : "There is no room to dress this table.");
  return edit.commit_merging(kDressing, "Dressed the table");
}

}  // namespace terrain
