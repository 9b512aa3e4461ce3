#include "core/steps/roll_fact.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/text.h"

namespace terrain {

RollFact::RollFact(std::string name, std::string title, std::string action)
    : title_(std::move(title)), action_(std::move(action)) {
  traits.topics = {std::move(name)};
  traits.rerolled_with_board = true;
  traits.affects_later_steps = false;
}

void RollFact::list_due(const Plan& plan, PromptList& due) const {
  if (!plan.facts.contains(name())) due.add(PromptBuilder{StepKey(name()), title_}.roll(plan.rules(), name(), action_));
}

Changed RollFact::apply(Plan& plan, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const {
  plan.facts[name()] = answer.result;
  describe_roll(plan, entry);
  return Changed::Facts;
}

Changed RollFact::undo(Plan& plan, const StepKey& /*key*/, const Answer& /*answer*/) const {
  plan.facts.erase(name());
  return Changed::Facts;
}

void describe_roll(const Plan& plan, LogEntry& entry) {
  const std::string& label = rolled_row(plan, entry).label;
  entry.note = fmt::format("{}, rolled {}: {}", entry.title, entry.roll, lower_case(label));
  entry.outcome = label + ".";
}

Effect effect_of_fact(std::string key) {
  return [key = std::move(key)](const Plan& plan) {
    const std::map<std::string, std::string>& effects = std::ranges::find(plan.info().facts, key, &Fact::key)->effects;
    const auto effect = plan.facts.contains(key) ? effects.find(fact_text(plan.facts.at(key))) : effects.end();
    return effect != effects.end() ? effect->second : std::string();
  };
}

}  // namespace terrain
