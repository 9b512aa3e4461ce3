#pragma once

#include "core/play/edits/action.h"

namespace terrain {

/// True for another size, option or house rules, which the other tables of an event may be given too.
bool changes_set_up(const Action& action);

/// True for an action that is about what lies on this plan's table, and is not a change of set-up.
bool edits_board(const Plan& plan, const Action& action);

struct ActionResult {
  Plan plan;
  /// A sentence that names all that a change of set-up has had no place for. It is empty where there is nothing.
  std::string losses;
};

/// The plan after the action, which is an equal plan where there was nothing to do. Any roll that an edit calls for,
/// such as a new structure's entrance, is made at once. Throws ChoiceError for a choice that is not on offer.
ActionResult result_of(const Plan& plan, const Action& action);
inline Plan apply_action(const Plan& plan, const Action& action) { return result_of(plan, action).plan; }
/// What `MoveObjectives` does at the end of a fix.
Plan with_objectives_laid_again(Plan plan);
Plan apply_actions(Plan plan, const std::vector<Action>& actions);

}  // namespace terrain
