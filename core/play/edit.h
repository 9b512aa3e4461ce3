#pragma once

#include "core/placement/square_placement.h"
#include "core/rule_sets/registry.h"

namespace terrain {

/// One change by hand under way: a copy of the plan to change, and the way to finish.
class Edit {
 public:
  explicit Edit(const Plan& before) : plan(before), before_(before), system_(system_of(before)) {}

  [[nodiscard]] const RuleTables& rules() const { return system_.rules(); }
  [[nodiscard]] SquarePlacer squares() { return {plan.board, rules(), plan.dice_seed()}; }
  [[nodiscard]] LoosePlacer loose() { return {plan.board, rules()}; }

  /// Has the rule set follow the change to the pieces. The players have decided what the `moved_to_free_space` squares
  /// hold.
  Edit& followed(const std::vector<Square>& settled = {});
  /// Logs it, and answers the prompts that it has raised in the stages that the players have reached, except
  /// those that are for their own dice.
  [[nodiscard]] Plan logged(const std::string& key, std::optional<Square> square, const std::string& note);
  /// The same for a change to one piece, where a run of like changes is one line. It may have changed nothing.
  [[nodiscard]] Plan adjusted(Id id, const std::string& key, const std::string& verb);

  Plan plan;

 private:
  const Plan& before_;
  const System& system_;
};

/// These throw ChoiceError for an edit that is not on offer.
void check_filling(const Plan& plan, Square square, const Contents& contents);
void check_loose(const Plan& plan, const PieceChoice& choice);
void check_addition(const Plan& plan, const PieceChoice& choice);
void check_name(std::string_view name);

}  // namespace terrain
