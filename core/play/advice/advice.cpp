#include "core/play/advice/advice.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/play/advice/balancing.h"
#include "core/play/edits/descriptions.h"

namespace terrain {
namespace {

std::string outcome_text(const TriedFix& fix, const std::vector<Finding>& findings) {
  if (const Standing after = judge(fix.result); !after.is_even())
    return fmt::format("Nothing evens the halves. This comes nearest, and gives {}.", figures_text(after));
  const Finding* mended =
      find_where(findings, [&](const Finding& each) { return !finding_of(each.check, fix.result); });
  if (mended == nullptr) return "This evens the halves.";
  if (mended->check == Check::BareQuarter) return "This evens the halves, and fills the bare quarter too.";
  if (mended->check == Check::OpenLane) return "This evens the halves, and blocks the open lane too.";
  return "This evens the halves, and gives the deployment zone cover too.";
}

}  // namespace

std::vector<Advice> balance_advice(const Plan& plan, std::size_t first, std::size_t count) {
  std::vector<TriedFix> fixes = fixes_for(plan, std::max(first + count, kSuggestionsAtATime));
  // The shortest of all is always among the first three.
  const auto shortest =
      std::ranges::min_element(fixes, {}, [](const TriedFix& fix) { return fix.suggestion.length(); });
  const bool second_is_shortest = shortest != fixes.begin();
  if (second_is_shortest) std::rotate(fixes.begin() + 1, shortest, shortest + 1);
  const std::vector<Finding> findings = fixes.empty() ? std::vector<Finding>() : findings_on(plan, kChecksOfBareGround);
  std::vector<Advice> advice;
  for (std::size_t index = first; index < std::min(fixes.size(), first + count); ++index) {
    const Action accept = AcceptSuggestion{fixes[index].suggestion};
    Advice& each = advice.emplace_back();
    each.actions = {accept};
    each.sentence = instructions_text(describe(accept, plan.board, fixes[index].result.board, plan.rules()));
    each.detail = outcome_text(fixes[index], findings);
    if (index == 1 && second_is_shortest) each.caption = "Fewest changes";
  }
  return advice;
}

std::vector<Advice> check_advice(const Plan& plan) {
  return mapped(findings_on(plan), [&plan](const Finding& finding) { return remedy_advice(plan, finding); });
}

}  // namespace terrain
