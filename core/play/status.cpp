#include "core/play/status.h"

#include <algorithm>
#include "core/base/errors.h"
#include "core/plan/step.h"
#include "core/play/stepping.h"
#include "core/rule_sets/registry.h"
#include "core/steps/lay_markers.h"

namespace terrain {

namespace {

bool has_answer_from(const Plan& plan, Answer::Source source) {
  return std::ranges::any_of(
      plan.answers, [source](const std::pair<const StepKey, Answer>& each) { return each.second.source == source; });
}

}  // namespace

PlanStatus status_of(const Plan& plan) {
  PlanStatus status{.standing = judge(plan), .next = next_prompt(plan)};
  status.has_verdicts = status.standing.limits_gaps() && (!status.next || scores_are_final(plan));
  if (!status.next) status.phase = status.standing.is_even() || plan.kept ? Phase::Ready : Phase::Balancing;
  return status;
}

bool has_edits(const Plan& plan) {
  const auto is_edit = [](const Shared<LogEntry>& entry) {
    return entry->type == LogEntry::Type::Edit && entry->key.text() != kGameEvent;
  };
  const auto was_added = [](const Piece& piece) {
    return !piece.square() && !piece.house() && piece.placed_by.empty();
  };
  // A symmetric board answers for its twins as players would, and logs none of that.
  const auto is_by_hand = [&plan](const Shared<LogEntry>& entry) {
    return plan.is_answered(entry->key) && plan.answer(entry->key)->source == Answer::Source::Hand;
  };
  const bool has_own_choice =
      (plan.board.is_symmetric ? std::ranges::any_of(plan.log, is_by_hand)
                               : plan.seed && has_answer_from(plan, Answer::Source::Hand)) ||
      std::ranges::any_of(plan.log, [](const Shared<LogEntry>& entry) { return entry->by_own_dice; });
  return !plan.rerolls.empty() || !plan.board.locked_squares.empty() || has_own_choice ||
         std::ranges::any_of(plan.log, is_edit) || std::ranges::any_of(plan.board.pieces, was_added);
}

bool is_worth_saving(const Plan& plan) {
  const bool has_own_markers = (!plan.board.zones.empty() && !markers_are_unedited(plan, zones_key())) ||
                               (!plan.board.objectives.empty() && !markers_are_unedited(plan, objectives_key()));
  return has_edits(plan) || has_own_markers || plan.battle != Battle() || !plan.title.empty() || !plan.notes.empty() ||
         has_answer_from(plan, Answer::Source::Play);
}

Odds odds_for(const Plan& plan) {
  const RuleSet& rule_set = *plan.rule_set;
  if (rule_set.hooks.odds) return rule_set.hooks.odds(plan);
  if (!plan.board.grid.has_squares())
    throw ChoiceError(rule_set.info.name + " has no odds: its boards come of the players' choices, or have no points.");
  Plan plain = plan;
  if (rule_set.collection) plain.rule_set = customised(rule_set, rule_set.house_rules, std::nullopt);
  return odds_of(plain.rules(), plain.deck(), plan.board.grid);
}

}  // namespace terrain
