#include "core/play/advice/status.h"

#include "core/base/errors.h"
#include "core/play/stepping/stepping.h"
#include "core/rule_sets/registry.h"

namespace terrain {

PlanStatus status_of(const Plan& plan) {
  PlanStatus status{.standing = judge(plan), .next = next_prompt(plan)};
  status.has_verdicts = status.standing.limits_gaps() && (!status.next || scores_are_final(plan));
  if (!status.next || plan.stage_of(*status.next).awaits_balance != nullptr) status.sides = sides_of(plan);
  const bool is_fair = status.standing.is_even() && !status.is_unfair();
  if (!status.next) status.phase = is_fair || plan.kept ? Phase::Ready : Phase::Balancing;
  return status;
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
