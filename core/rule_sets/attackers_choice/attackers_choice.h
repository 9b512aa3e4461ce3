#pragma once

#include "core/steps/rule_set.h"

namespace terrain {

class AttackersChoice final : public System {
 public:
  explicit AttackersChoice(std::optional<RuleTables> rules = {});

  void check(const Plan& plan) const override;
  void furnish(Plan& plan) const override;
  void start(Plan& plan) const override;
  [[nodiscard]] std::vector<Prompt> pending(const Plan& plan, std::size_t most) const override;

  [[nodiscard]] std::vector<Card> hand(const Plan& plan) const override;
  [[nodiscard]] std::vector<std::string> effects(const Plan& plan) const override;
  [[nodiscard]] std::vector<BrokenRule> broken_rules(const Plan& plan) const override;
  [[nodiscard]] SpotTest legal_spots(const Plan& plan, const std::string& key) const override;

  void set_route(Plan& plan, std::string_view kind, std::string_view shape) const override;

  void reflect_answers(Plan& plan, Mirror mirror) const override;
  void after_edit(Plan& plan, const std::vector<Square>& settled) const override;

 private:
  void apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const override;
  void take_back(Plan& plan, const LogEntry& entry) const override;
};

}  // namespace terrain
