#include "core/play/steps.h"

#include <algorithm>
#include <limits>

#include "core/systems/systems.h"

namespace terrain {

std::vector<Prompt> pending(const Plan& plan) {
  return system_of(plan).pending(plan, std::numeric_limits<std::size_t>::max());
}

std::optional<Prompt> next_prompt(const Plan& plan) {
  std::vector<Prompt> prompts = system_of(plan).pending(plan, 1);
  if (prompts.empty()) return std::nullopt;
  return std::move(prompts.front());
}

Plan answered(Plan plan, const Prompt& prompt) {
  const TurnCard* turn = std::get_if<TurnCard>(&prompt.ask);
  Answer answer = seeded_answer(prompt, plan.dice_seed(), plan.rerolls_of(turn != nullptr ? turn->deal : prompt.key));
  const System& system = system_of(plan);
  return system.answer(std::move(plan), prompt, std::move(answer));
}

Plan finished(Plan plan) {
  while (const std::optional<Prompt> prompt = next_prompt(plan)) plan = answered(std::move(plan), *prompt);
  return plan;
}

std::optional<Prompt> card_prompt(const Plan& plan, Square square) {
  for (Prompt& prompt : pending(plan)) {
    if (prompt.square == square && std::holds_alternative<TurnCard>(prompt.ask)) return std::move(prompt);
  }
  return std::nullopt;
}

bool can_retract(const Plan& plan) { return !plan.log.empty() && plan.log.back()->step != LogEntry::Step::Edit; }

bool can_reroll(const Plan& plan) { return !plan.log.empty() && plan.log.back()->step == LogEntry::Step::Roll; }

Plan rerolled(Plan plan) {
  if (!can_reroll(plan)) return plan;
  const std::string key = plan.log.back()->key;
  Plan before = system_of(plan).retract(plan);
  const std::vector<Prompt> prompts = pending(before);
  const auto prompt = std::ranges::find(prompts, key, &Prompt::key);
  if (prompt == prompts.end()) return plan;
  ++before.rerolls[key];
  return answered(std::move(before), *prompt);
}

}  // namespace terrain
