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

/// The roll for a route, whose kind names its key, its table and its fact. An option of that name may decide it
/// instead.
class RollRoute : public RollFact {
 public:
  RollRoute(std::string_view kind, std::string title, std::string action);

  void start(Plan& plan) const override;
  /// Drawing the first route of the kind, or removing the last, answers the roll.
  void revise_answers(Plan& plan, const BoardChange& change) const override;
  Changed set_route(Plan& plan, std::string_view kind, std::string_view shape) const override;

  [[nodiscard]] bool decides_route(const StepKey& key, std::string_view kind) const override {
    return kind == name() && key == StepKey(name());
  }

 protected:
  /// Lays the route that the plan's facts and answers call for, if any, in place of the one that is there.
  virtual void lay(Plan& plan) const = 0;
  /// Lays the route again in the same shape.
  virtual void lay_another_way(Plan& plan) const;
};

/// True where a roll decides the route, and not an option or a player's turn.
bool is_rolled_route(const Plan& plan, std::string_view kind);
/// The key that counts how often a rolled route has been laid another way.
inline StepKey route_place_key(std::string_view kind) { return StepKey(kind, "place"); }

}  // namespace terrain
