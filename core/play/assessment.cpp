#include "core/play/assessment.h"

#include <algorithm>

#include "core/play/actions.h"
#include "core/play/steps.h"
#include "core/systems/systems.h"

namespace terrain {

Assessment assess(const Plan& plan) {
  Assessment assessment{.phase = Phase::Stepping,
                        .scores = score(plan.board),
                        .has_verdicts = system_of(plan).scores_are_final(plan),
                        .next = next_prompt(plan)};
  if (!assessment.next) {
    assessment.phase = plan.kept || assessment.scores.leads().within(plan.aim) ? Phase::Ready : Phase::Balancing;
  }
  return assessment;
}

std::vector<Suggestion> suggestions_for(const Plan& plan, std::size_t count) {
  return suggest(plan.board, system_of(plan).rules(), {.aim = plan.aim, .locked = {}, .missing_kinds = {}}, count);
}

Plan balanced(Plan plan) {
  const std::vector<Suggestion> first = suggestions_for(plan, 1);
  return first.empty() ? std::move(plan) : after(plan, Accept{first.front()});
}

bool has_edits(const Plan& plan) {
  return !plan.rerolls.empty() || std::ranges::any_of(plan.log, [](const Shared<LogEntry>& entry) {
    return entry->step == LogEntry::Step::Edit;
  });
}

}  // namespace terrain
