#include "core/rule_sets/blank/blank.h"

#include "core/steps/coast_steps.h"
#include "core/steps/decide_crossings.h"
#include "core/steps/lay_markers.h"

namespace terrain::blank {
namespace {

/// A bridge wherever a way meets water, until players choose otherwise.
class BridgeWater : public DecideCrossings {
 public:
  BridgeWater() { traits.follows_first = true; }

  void list_due(const Plan& /*plan*/, PromptList& /*due*/) const override {}
  Changed apply(Plan& /*plan*/, const Prompt& /*prompt*/, const Answer& /*answer*/,
                LogEntry& /*entry*/) const override {
    return Changed::Crossings;
  }

 private:
  [[nodiscard]] std::string_view kind_at(const Plan& plan, const StepKey& key) const override {
    return plan.is_answered(key) ? plan.result(key) : kBridge;
  }
};

}  // namespace

void define(RuleSet& rule_set) {
  for (Option& option : rule_set.info.options) std::erase(option.values, "roll");
  rule_set.stages = {coast_stage(false), markers_stage({std::make_shared<BridgeWater>()})};
  // Only dressing goes by the ground.
  for (PieceType& type : rule_set.rules.types) {
    if (rule_set.rules.kind_of(type).id != kScatter) type.grounds.clear();
  }
  rule_set.hooks.derive_table = [](Plan& plan) {
    plan.board.ground = plan.option("ground") == "grass" ? "" : plan.option("ground");
  };
}

}  // namespace terrain::blank
