#pragma once

#include <string>

#include "core/steps/prompt_builder.h"

namespace terrain {

/// One roll that decides a fact about the whole board. The key, the roll table and the fact share one name.
class RollFact : public Step {
 public:
  /// `title` heads the roll in the panel and the log, and `action` is what its button says.
  RollFact(std::string name, std::string title, std::string action);

  void list_due(const Plan& plan, PromptList& due) const override;
  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override;
  Changed undo(Plan& plan, const StepKey& key, const Answer& answer) const override;

 protected:
  [[nodiscard]] const std::string& name() const { return traits.topics.front(); }

 private:
  std::string title_;
  std::string action_;
};

/// Words a roll by its title and its row: "The river’s depth, rolled 5: deep".
void describe_roll(const Plan& plan, LogEntry& entry);

/// The sentence that the rule set's TOML gives for the value of this fact.
Effect effect_of_fact(std::string key);

}  // namespace terrain
