#include "core/play/edits/edit_records.h"

#include <algorithm>

#include "core/steps/lay_markers.h"
#include "core/transaction/symmetry.h"

namespace terrain {

bool has_edits(const Plan& plan) {
  // The answers that the program gives for twins were never asked for, so they are not in the log.
  const auto players_answered = [&plan](const Shared<LogEntry>& entry) {
    const Answer* answer = plan.answer(entry->key);
    return answer != nullptr && (answer->by_own_dice || (plan.seed && answer->source == Answer::Source::Hand));
  };
  return plan.by_hand.is_edited || (plan.seed && plan.began_empty()) || !plan.rerolls.empty() ||
         !plan.board.locked_squares.empty() || std::ranges::any_of(plan.log, players_answered);
}

bool is_worth_saving(const Plan& plan) {
  const bool has_own_markers = (!plan.board.zones.empty() && !markers_are_unedited(plan, zones_key())) ||
                               (!plan.board.objectives.empty() && !markers_are_unedited(plan, objectives_key()));
  return has_edits(plan) || has_own_markers || plan.battle != Battle() || !plan.title.empty() || !plan.notes.empty() ||
         plan.underlay ||
         std::ranges::any_of(plan.answers, [](const auto& each) { return each.second.source == Answer::Source::Play; });
}

bool is_players_own(const Piece& piece, const Plan& plan) {
  if (piece.by_hand || plan.board.is_locked(piece)) return true;
  const std::optional<Square> square = plan.board.home_of(piece);
  return square ? is_decided_by_players(plan, *square) : piece.placed_by.empty();
}

}  // namespace terrain
