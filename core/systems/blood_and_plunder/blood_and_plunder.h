#pragma once

#include "core/systems/system.h"

namespace terrain {

class BloodAndPlunder final : public System {
 public:
  BloodAndPlunder();

  [[nodiscard]] const About& about() const override { return about_; }
  [[nodiscard]] const Rules& rules() const override { return rules_; }

  [[nodiscard]] Plan start(Plan plan) const override;
  [[nodiscard]] std::vector<Prompt> pending(const Plan& plan, std::size_t most) const override;
  [[nodiscard]] Plan answer(Plan plan, const Prompt& prompt, Answer answer) const override;
  [[nodiscard]] Plan retract(Plan plan) const override;

  [[nodiscard]] std::vector<CardOnBoard> cards(const Plan& plan) const override;
  [[nodiscard]] bool scores_are_final(const Plan& plan) const override;

  [[nodiscard]] Plan after_edit(Plan plan, const std::vector<Square>& settled) const override;
  [[nodiscard]] Plan with_route(Plan plan, std::string_view kind, std::string_view shape) const override;
  [[nodiscard]] std::vector<TableRow> crossing_choices(const Crossing& crossing) const override;
  [[nodiscard]] Plan with_crossing(Plan plan, const std::string& key, std::string_view kind) const override;
  [[nodiscard]] Plan with_table(Plan plan, Table table) const override;

 private:
  void follow_routes(Plan& plan) const;

  Rules rules_;
  About about_;
};

}  // namespace terrain
