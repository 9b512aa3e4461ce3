#pragma once

#include "core/steps/rule_set.h"

namespace terrain {

class BloodAndPlunder final : public System {
 public:
  explicit BloodAndPlunder(std::optional<RuleTables> rules = {});

  void start(Plan& plan) const override;
  [[nodiscard]] std::vector<Prompt> pending(const Plan& plan, std::size_t most) const override;
  [[nodiscard]] std::vector<CardOnBoard> cards(const Plan& plan) const override;
  [[nodiscard]] bool scores_are_final(const Plan& plan) const override;

  void after_edit(Plan& plan, const std::vector<Square>& settled) const override;
  void keep_crossings(Plan& plan, const Plan& before) const override;
  void set_route(Plan& plan, std::string_view kind, std::string_view shape) const override;
  [[nodiscard]] std::vector<TableRow> crossing_choices(const Plan& plan, const Crossing& crossing) const override;
  bool stretch(Plan& plan, TableSize table) const override;

  [[nodiscard]] std::vector<std::string> route_keys(const Plan& plan, std::string_view kind) const override;

 private:
  void apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const override;
  void take_back(Plan& plan, const LogEntry& entry) const override;
  void follow_routes(Plan& plan) const;
};

}  // namespace terrain
