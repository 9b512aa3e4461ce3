#include "core/play/advice.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/analysis/table_check.h"
#include "core/base/text.h"
#include "core/play/actions.h"
#include "core/play/descriptions.h"
#include "core/play/status.h"

namespace terrain {
namespace {

/// The findings that more terrain can mend, and that are quick to look for.
std::vector<Finding> wants_of(const Plan& plan) {
  std::vector<Finding> wants;
  for (const Check check : {Check::BareQuarter, Check::OpenLane, Check::ZoneWithoutCover}) {
    std::optional<Finding> finding = finding_of(check, plan);
    if (finding && !plan.ignored_findings.contains(id_of(check))) wants.push_back(*std::move(finding));
  }
  return wants;
}

std::vector<Check> mended_in(const Plan& result, const std::vector<Finding>& wants) {
  std::vector<Check> mended;
  for (const Finding& want : wants) {
    if (!finding_of(want.check, result)) mended.push_back(want.check);
  }
  return mended;
}

std::string why_text(const Plan& plan, const Plan& result) {
  const PlanStatus before = status_of(plan);
  const PlanStatus after = status_of(result);
  const std::string standing = headline(before, plan.max_gap);
  if (!after.is_even)
    return fmt::format("{}. Nothing evens that, and this comes nearest: {}.", standing,
                       lower_case(headline(after, plan.max_gap)));
  std::string why =
      standing + (standing.find(", and") != std::string::npos ? ". This evens both." : ", and this evens it.");
  for (const Check check : mended_in(result, wants_of(plan))) {
    why += check == Check::BareQuarter ? " It also fills a bare quarter." : "";
    why += check == Check::OpenLane ? " It also blocks an open lane." : "";
    why += check == Check::ZoneWithoutCover ? " It also gives a deployment zone cover." : "";
  }
  return why;
}

std::string rank_text(const std::vector<Suggestion>& all, std::size_t index, const Plan& plan) {
  if (plan.info().measure == Measure::Cover) return index == 0 ? "Fewest changes" : "";
  const Board& board = plan.board;
  const bool first_is_shortest = all.size() == 1 || all[0].length() <= all[1].length();
  if (index > 0) return index == 1 && !first_is_shortest ? "Fewest changes" : "";
  const auto adds = [&board](const Change& change) { return change.at || board.is_empty(change.square); };
  if (!std::ranges::all_of(all[0].changes, adds)) return "Listed first, as adding alone cannot do it";
  return "Listed first, as the rules prefer adding terrain";
}

}  // namespace

std::vector<Suggestion> helpful_suggestions_for(const Plan& plan, std::size_t count) {
  std::vector<Suggestion> best = suggestions_for(plan, count);
  const std::vector<Finding> wants = best.empty() ? std::vector<Finding>() : wants_of(plan);
  const auto mends = [&](const std::vector<Suggestion>& suggestions) {
    return wants.empty() ? 0 : mended_in(apply_action(plan, AcceptSuggestion{suggestions.front()}), wants).size();
  };
  for (const Finding& want : wants) {
    std::vector<Suggestion> aimed = suggestions_for(plan, count, want.places);
    if (!aimed.empty() && aimed.front().length() <= best.front().length() && mends(aimed) > mends(best))
      best = std::move(aimed);
  }
  return best;
}

std::vector<Advice> advice_for(const Plan& plan, std::size_t first, std::size_t count) {
  std::vector<Suggestion> all = helpful_suggestions_for(plan, std::max(first + count, kSuggestionsAtATime));
  // The shortest of all is always among the first three.
  const auto shortest = std::ranges::min_element(all, {}, &Suggestion::length);
  if (shortest != all.begin()) std::rotate(all.begin() + 1, shortest, shortest + 1);
  std::vector<Advice> advice;
  for (std::size_t index = first; index < std::min(all.size(), first + count); ++index) {
    const Plan result = apply_action(plan, AcceptSuggestion{all[index]});
    std::vector<std::string> changes;
    for (const ChangeText& change : describe(all[index], plan.board, result.board, plan.rules()))
      changes.push_back(change.what);
    advice.push_back({all[index], rank_text(all, index, plan), sentence_of(changes), why_text(plan, result)});
  }
  return advice;
}

}  // namespace terrain
