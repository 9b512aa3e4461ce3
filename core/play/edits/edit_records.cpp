#include "core/play/edits/edit_records.h"

#include <algorithm>

#include "core/steps/decide_crossings.h"
#include "core/steps/lay_markers.h"
#include "core/transaction/symmetry.h"

namespace terrain {

bool has_edits(const Plan& plan) {
  for (const auto& [key, answer] : plan.answers) {
    if (answer.by_own_dice) return true;
    if (!plan.seed || answer.source != Answer::Source::Hand) continue;
    // A symmetric board answers for the twins of squares and crossings as players would.
    const bool may_be_twins =
        answer.result.empty() || plan.rule_set->step_for(key) == plan.rule_set->step<DecideCrossings>();
    if (!plan.board.is_symmetric || !may_be_twins) return true;
  }
  return plan.by_hand.is_edited || !plan.rerolls.empty() || !plan.board.locked_squares.empty();
}

bool is_worth_saving(const Plan& plan) {
  const bool has_own_markers = (!plan.board.zones.empty() && !markers_are_unedited(plan, zones_key())) ||
                               (!plan.board.objectives.empty() && !markers_are_unedited(plan, objectives_key()));
  return has_edits(plan) || has_own_markers || plan.battle != Battle() || !plan.title.empty() || !plan.notes.empty() ||
         std::ranges::any_of(plan.answers, [](const auto& each) { return each.second.source == Answer::Source::Play; });
}

bool is_players_own(const Piece& piece, const Plan& plan) {
  if (piece.by_hand || plan.board.is_locked(piece)) return true;
  const std::optional<Square> square = plan.board.home_of(piece);
  return square ? is_decided_by_players(plan, *square) : piece.placed_by.empty();
}

}  // namespace terrain
