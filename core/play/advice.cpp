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

std::string why_text(const Plan& plan, const Plan& result) {
  const PlanStatus before = status_of(plan);
  const PlanStatus after = status_of(result);
  const std::string standing = headline(before, plan.max_gap);
  if (!after.is_even)
    return fmt::format("{}. Nothing evens that, and this comes nearest: {}.", standing,
                       lower_case(headline(after, plan.max_gap)));
  std::string why =
      standing + (standing.find(", and") != std::string::npos ? ". This evens both." : ", and this evens it.");
  for (const Check check : findings_mended(plan, result)) {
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

std::vector<Advice> advice_for(const Plan& plan, std::size_t first, std::size_t count) {
  std::vector<Suggestion> all = suggestions_for(plan, std::max(first + count, kSuggestionsAtATime));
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
