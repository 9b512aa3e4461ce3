#pragma once

#include "core/placement/loose_placement.h"
#include "core/placement/square_placement.h"
#include "core/rule_sets/registry.h"

namespace terrain {

/// One change by hand under way: a copy of the plan to change, and the way to finish.
class Edit {
 public:
  explicit Edit(const Plan& before) : plan(before), before_(before) {}

  [[nodiscard]] const RuleTables& rules() const { return plan.rules(); }
  [[nodiscard]] SquarePlacer squares() { return {plan.board, rules(), plan.dice_seed()}; }
  [[nodiscard]] LoosePlacer loose() { return {plan.board, rules()}; }

  /// Brings the rest of the board into line with a change to the pieces. Players have decided what `squares` hold.
  Edit& reconcile(std::vector<Square> squares = {});
  /// Keeps the board to its collection, logs the change, and answers the prompts that it has raised in the stages that
  /// the players have reached, except those that are for their own dice.
  [[nodiscard]] Plan commit(std::string_view topic, std::optional<Square> square, const std::string& note);
  /// Commits it in place of the last line of the log, where that would say the same.
  [[nodiscard]] Plan commit_merging(std::string_view topic, std::optional<Square> square, const std::string& note);
  /// Reconciles and commits a move, turn or resizing of one piece, unless it has changed nothing.
  [[nodiscard]] Plan commit_adjustment(Id id, std::string_view topic, const std::string& verb);

  Plan plan;

 private:
  const Plan& before_;
};

/// Dressing that players have changed is their own from then on, and stays when the table is dressed afresh.
void take_from_dressing(Piece& piece);

/// Each check throws ChoiceError for an edit that is not on offer.
void check_filling(const Plan& plan, Square square, const Contents& contents);
void check_loose(const Plan& plan, const PieceChoice& choice);
void check_addition(const Plan& plan, const PieceChoice& choice);
void check_name(std::string_view name);

}  // namespace terrain
