#include "core/plan/rule_set.h"

#include <algorithm>

#include "core/plan/step.h"

namespace terrain {
namespace {

template <typename Test>
const Step* first_step(const RuleSet& rule_set, const Test& is_meant) {
  for (const Stage& stage : rule_set.stages) {
    for (const std::vector<SharedStep>& group : stage.groups) {
      if (const auto found = std::ranges::find_if(group, is_meant); found != group.end()) return found->get();
    }
  }
  return nullptr;
}

}  // namespace

std::vector<const Step*> RuleSet::steps() const {
  std::vector<const Step*> all;
  first_step(*this, [&all](const SharedStep& step) {
    if (!is_among(step.get(), all)) all.push_back(step.get());
    return false;
  });
  return all;
}

const Step* RuleSet::step_for(const StepKey& key) const {
  return first_step(*this,
                    [topic = key.topic()](const SharedStep& step) { return is_among(topic, step->traits.topics); });
}

const Step* RuleSet::step_laying(std::string_view route_kind) const {
  return first_step(*this, [=](const SharedStep& step) { return is_among(route_kind, step->traits.lays_routes); });
}

}  // namespace terrain
