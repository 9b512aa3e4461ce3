#include "core/plan/step.h"

namespace terrain {

bool Stage::applies_to(const Plan& plan) const {
  return (half == Half::Top || !plan.board.is_symmetric) && (applies == nullptr || applies(plan));
}

void PromptList::ask(const Plan& plan, int stage, bool only_scoring_steps) {
  stage_ = &plan.rule_set->stages.at(static_cast<std::size_t>(stage));
  stage_index_ = stage;
  only_scoring_ = only_scoring_steps;
  if (!stage_->applies_to(plan)) return;
  if (stage_->awaits_balance != nullptr && !ignores_imbalance && stage_->awaits_balance(plan)) return;
  for (const std::vector<SharedStep>& group : stage_->groups) {
    if (!prompts.empty()) return;
    for (const SharedStep& step : group) {
      if (is_full() || (only_scoring_ && !step->traits.affects_score)) continue;
      if (step->traits.is_asked_on_empty_board || !plan.began_empty()) step->list_due(plan, *this);
    }
  }
}

void PromptList::add(Prompt&& prompt) {
  if (is_full() || (postponed_ != nullptr && postponed_->contains(prompt.key)) || (only_scoring_ && prompt.is_detail))
    return;
  prompt.stage = stage_index_;
  if (prompt.who.empty() && stage_ != nullptr) prompt.who = stage_->who;
  prompts.push_back(std::move(prompt));
}

std::vector<StepKey> Step::dependents(const Plan& plan, const StepKey& key) const {
  const bool has_squares = plan.board.grid.has_squares();
  std::vector<StepKey> keys;
  const LogEntry* cause = nullptr;
  for (const Shared<LogEntry>& entry : plan.log) {
    if (entry->type == LogEntry::Type::Edit || !traits.affects_later_steps) continue;
    if (cause != nullptr && has_squares && !cause->square && entry->type == LogEntry::Type::Deal) break;
    if (cause != nullptr && (!has_squares || entry->square == cause->square)) keys.push_back(entry->key);
    if (entry->key == key) cause = &*entry;
  }
  return keys;
}

std::vector<Prompt> due_prompts(const Plan& plan, PromptList list, int reached) {
  const std::vector<Stage>& stages = plan.rule_set->stages;
  for (int stage = 0; stage < std::ssize(stages) && list.prompts.empty(); ++stage) {
    if (stage >= reached || !stages[static_cast<std::size_t>(stage)].stays_finished) list.ask(plan, stage);
  }
  return std::move(list.prompts);
}

bool scores_are_final(const Plan& plan) {
  PromptList list(1);
  for (int stage = 0; stage < std::ssize(plan.rule_set->stages); ++stage) list.ask(plan, stage, true);
  return list.prompts.empty();
}

}  // namespace terrain
