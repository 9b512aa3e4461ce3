#pragma once

#include "core/steps/prompt_builder.h"

namespace terrain {

struct FactRoll {
  /// Without one, the answer is all that is kept.
  std::string fact;
  /// It heads the roll in the panel and the log: "The sea".
  std::string title;
  /// What the button says that the roll is for: "the sea".
  std::string subject;
  /// The key of the answer, and the id of the table or deck.
  std::string topic = fact;
  std::string lookup = topic;
  /// For a fact that is a flag, the result that makes it true.
  std::optional<std::string> true_for = std::nullopt;
  /// Without it, every plan has the roll.
  std::function<bool(const Plan&)> applies = nullptr;
  /// Lays what follows from the roll, which has just been made or taken back.
  std::function<void(Plan&)> lay = nullptr;
};

/// One roll or card that decides a fact about the whole board. It is due until the plan has the fact.
class RollFact : public Step {
 public:
  explicit RollFact(FactRoll roll);

  void list_due(const Plan& plan, PromptList& due) const override;
  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override;
  Changed undo(Plan& plan, const StepKey& key, const Answer& answer) const override;

 protected:
  [[nodiscard]] const std::string& name() const { return roll_.fact; }
  Changed follow_fact(Plan& plan) const;

 private:
  FactRoll roll_;
};

/// The roll for a route, whose kind names its key, its table and its fact. An option of that name may decide it
/// instead.
class RollRoute : public RollFact {
 public:
  /// `lay` lays the route that the plan's facts and answers call for, if any, in place of the one that is there.
  RollRoute(std::string_view kind, std::string title, std::string subject, std::function<void(Plan&)> lay);

  void start(Plan& plan) const override;
  /// Drawing the first route of the kind, or removing the last, answers the roll.
  void revise_for_routes(Plan& plan, const RouteChange& change) const override;
  /// Another way is one that is visibly elsewhere, if any is.
  Changed set_route(Plan& plan, std::string_view kind, std::string_view shape) const override;
};

/// True where a roll decides the route, and not an option or a player's turn.
bool is_rolled_route(const Plan& plan, std::string_view kind);

}  // namespace terrain
