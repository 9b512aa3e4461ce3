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

Advice fair_advice(const Plan& plan, const Finding& finding, const TriedFix& fix) {
  return {{AcceptSuggestion{fix.suggestion}},
          instructions_text(changes_of(fix, plan)),
          finding.text,
          "Make it fair",
          finding.check,
          finding.places};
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
    Advice& each = advice.emplace_back();
    each.actions = {AcceptSuggestion{fixes[index].suggestion}};
    each.sentence = instructions_text(changes_of(fixes[index], plan));
    each.detail = outcome_text(fixes[index], findings);
    if (index == 1 && second_is_shortest) each.caption = "Fewest changes";
  }
  return advice;
}

std::vector<Advice> check_advice(const Plan& plan, std::size_t idea, std::span<const Check> checks) {
  std::vector<Advice> advice;
  bool has_fair_fix = false;
  for (const Finding& finding : findings_on(plan, checks)) {
    const bool is_about_fairness = is_among(finding.check, kChecksOfFairness);
    // One fix mends all that is unfair, so the gravest of it speaks for the rest.
    if (is_about_fairness && has_fair_fix) continue;
    std::vector<TriedFix> fixes = is_about_fairness ? fair_fixes_for(plan, idea + 1) : std::vector<TriedFix>();
    std::erase_if(fixes, [&finding](const TriedFix& fix) { return finding_of(finding.check, fix.result).has_value(); });
    has_fair_fix = has_fair_fix || !fixes.empty();
    advice.push_back(fixes.empty() ? remedy_advice(plan, finding)
                                   : fair_advice(plan, finding, fixes[idea % fixes.size()]));
  }
  return advice;
}

}  // namespace terrain
