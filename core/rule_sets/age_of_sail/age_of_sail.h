#pragma once

#include "core/steps/rule_set.h"

namespace terrain {

class AgeOfSail final : public System {
 public:
  explicit AgeOfSail(std::optional<RuleTables> rules = {});

  void check(const Plan& plan) const override;
  void furnish(Plan& plan) const override;
  [[nodiscard]] std::vector<Prompt> pending(const Plan& plan, std::size_t most) const override;
  [[nodiscard]] std::vector<Prompt> in_play(const Plan& plan) const override;

  /// The discards since the last shuffle.
  [[nodiscard]] std::vector<Card> hand(const Plan& plan) const override;
  [[nodiscard]] std::vector<std::string> effects(const Plan& plan) const override;
  [[nodiscard]] std::vector<BrokenRule> broken_rules(const Plan& plan) const override;

  void leave_empty(Plan& plan) const override;
  void reflect_answers(Plan& plan, Mirror mirror) const override;
  [[nodiscard]] std::vector<std::string> dependents(const Plan& plan, const std::string& key) const override;
  [[nodiscard]] bool lays_in_batches() const override { return true; }

 private:
  void apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const override;
  void take_back(Plan& plan, const LogEntry& entry) const override;
};

}  // namespace terrain
