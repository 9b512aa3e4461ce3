#include "core/play/status.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/analysis/balance/additions.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/collection_limits.h"
#include "core/plan/scenario_needs.h"
#include "core/plan/step.h"
#include "core/play/actions.h"
#include "core/play/cover_fixes.h"
#include "core/play/stepping.h"
#include "core/rule_sets/registry.h"
#include "core/steps/lay_markers.h"

namespace terrain {

namespace {

bool has_answer_from(const Plan& plan, Answer::Source source) {
  return std::ranges::any_of(
      plan.answers, [source](const std::pair<const StepKey, Answer>& each) { return each.second.source == source; });
}

/// The findings that more terrain can mend, and that are quick to look for.
std::vector<Finding> fixable_findings(const Plan& plan) {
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

/// In the rules' order, unless some ground is `wanting` terrain.
std::vector<Suggestion> fixes_for(const Plan& plan, std::size_t count, std::vector<Polygon> wanting) {
  const RuleSetInfo& info = plan.info();
  const RuleTables& rules = plan.rules();
  if (!info.has_points()) return {};
  BalanceConstraints constraints;
  constraints.max_gap = plan.max_gap;
  constraints.locked = plan.board.locked_squares;
  for (const Piece* needed : scenario_needs(plan).met_by) {
    if (const std::optional<Square> square = needed->square()) constraints.locked.insert(*square);
  }
  constraints.wanting = std::move(wanting);
  if (info.measure == Measure::Cover) return cover_fixes(plan, constraints, count);
  for (const TerrainKind& kind : rules.kinds) {
    if (!info.suggested_kinds.empty() && std::ranges::count(info.suggested_kinds, kind.id) == 0)
      constraints.missing_kinds.insert(kind.id);
  }
  if (rules.has_collection) {
    std::map<std::string, int>& stock = constraints.stock.emplace();
    for (const TerrainKind& kind : rules.kinds) stock[kind.id] = left_of(kind, plan.board, rules);
  }
  return plan.board.grid.has_squares() ? suggest(plan.board, rules, constraints, count)
                                       : suggest_additions(plan.board, rules, constraints, count);
}

}  // namespace

double share_of(Half half, const Plan& plan) {
  const double covered = covered_share(half, plan.board);
  return plan.info().measure == Measure::OpenWater ? 1 - covered : covered;
}

PlanStatus status_of(const Plan& plan) {
  const RuleSet& rule_set = *plan.rule_set;
  PlanStatus status;
  status.has_points = rule_set.info.has_points();
  status.next = next_prompt(plan);
  status.has_verdicts = status.has_points && (!status.next || scores_are_final(plan));
  if (rule_set.info.measure == Measure::Cover) status.cover = cover_of(plan.board);
  if (status.has_points) {
    status.scores = score(plan.board);
  } else {
    for (const Half half : kHalves) status.scores.add(static_cast<int>(std::lround(100 * share_of(half, plan))), half);
  }
  status.shown_halves = std::span(kHalves).first(status.cover ? 2 : 4);
  if (rule_set.info.measure == Measure::OpenWater && status.scores == Scores{100, 100, 100, 100})
    status.shown_halves = {};
  status.is_even =
      status.cover ? status.cover->is_even() : !status.has_points || status.scores.gaps().within(plan.max_gap);
  if (!status.next) status.phase = status.is_even || plan.kept ? Phase::Ready : Phase::Balancing;
  return status;
}

std::string figure_text(Half half, const PlanStatus& status) {
  if (status.cover) return cover_text(*status.cover, half);
  const int figure = status.scores.of(half);
  return (figure < 0 ? signed_number(figure) : std::to_string(figure)) + (status.has_points ? "" : "%");
}

Verdict verdict_on(Half half, const PlanStatus& status) {
  if (!status.cover) return verdict_on(status.scores.gap_of(half));
  return status.is_even ? Verdict::Even : Verdict::Uneven;
}

std::string verdict_text(Half half, const PlanStatus& status) {
  const std::string verdict(name_of(verdict_on(half, status)));
  return status.cover ? verdict + " in cover" : fmt::format("{}, gap {}", verdict, status.scores.gap_of(half));
}

std::string headline(const PlanStatus& status, int max_gap) {
  return status.cover ? headline(*status.cover) : headline(status.scores, max_gap);
}

std::string allowance_text(const PlanStatus& status, int max_gap) {
  return status.cover ? fmt::format("Hard cover may differ by {}, and soft by {}.", kHardCoverGap, kSoftCoverGap)
                      : fmt::format("A gap of up to {} is allowed.", max_gap);
}

bool needs_no_fix(const Plan& plan) {
  const ScoreGaps gaps = score(plan.board).gaps();
  if (plan.info().measure != Measure::Cover) return !plan.info().has_points() || gaps.within(plan.max_gap);
  return cover_of(plan.board).is_even() && gaps.top_bottom_gap() <= plan.max_gap;
}

std::vector<Suggestion> suggestions_for(const Plan& plan, std::size_t count) {
  std::vector<Suggestion> best = fixes_for(plan, count, {});
  const std::vector<Finding> wants = best.empty() ? std::vector<Finding>() : fixable_findings(plan);
  const auto mends = [&](const std::vector<Suggestion>& suggestions) {
    return mended_in(apply_action(plan, AcceptSuggestion{suggestions.front()}), wants).size();
  };
  std::size_t most = wants.empty() ? 0 : mends(best);
  for (const Finding& want : wants) {
    if (most == wants.size()) break;
    std::vector<Suggestion> aimed = fixes_for(plan, count, want.places);
    const std::size_t mended = aimed.empty() || aimed.front().length() > best.front().length() ? 0 : mends(aimed);
    if (mended > most) best = std::move(aimed);
    most = std::max(most, mended);
  }
  return best;
}

std::vector<Check> findings_mended(const Plan& plan, const Plan& result) {
  return mended_in(result, fixable_findings(plan));
}

Plan balanced(Plan plan) {
  const std::vector<Suggestion> first = suggestions_for(plan, 1);
  return first.empty() ? std::move(plan) : apply_action(plan, AcceptSuggestion{first.front()});
}

bool has_edits(const Plan& plan) {
  const auto is_edit = [](const Shared<LogEntry>& entry) {
    return entry->type == LogEntry::Type::Edit && entry->key.text() != kGameEvent;
  };
  const auto was_added = [](const Piece& piece) {
    return !piece.square() && !piece.house() && piece.placed_by.empty();
  };
  // A symmetric board answers for its twins as players would, and logs none of that.
  const auto is_by_hand = [&plan](const Shared<LogEntry>& entry) {
    return plan.is_answered(entry->key) && plan.answer(entry->key)->source == Answer::Source::Hand;
  };
  const bool has_own_choice =
      (plan.board.is_symmetric ? std::ranges::any_of(plan.log, is_by_hand)
                               : plan.seed && has_answer_from(plan, Answer::Source::Hand)) ||
      std::ranges::any_of(plan.log, [](const Shared<LogEntry>& entry) { return entry->by_own_dice; });
  return !plan.rerolls.empty() || !plan.board.locked_squares.empty() || has_own_choice ||
         std::ranges::any_of(plan.log, is_edit) || std::ranges::any_of(plan.board.pieces, was_added);
}

bool is_worth_saving(const Plan& plan) {
  const bool has_own_markers = (!plan.board.zones.empty() && !markers_are_unedited(plan, zones_key())) ||
                               (!plan.board.objectives.empty() && !markers_are_unedited(plan, objectives_key()));
  return has_edits(plan) || has_own_markers || plan.battle != Battle() || !plan.title.empty() || !plan.notes.empty() ||
         has_answer_from(plan, Answer::Source::Play);
}

Odds odds_for(const Plan& plan) {
  const RuleSet& rule_set = *plan.rule_set;
  if (rule_set.hooks.odds) return rule_set.hooks.odds(plan);
  if (!plan.board.grid.has_squares())
    throw ChoiceError(rule_set.info.name + " has no odds: its boards come of the players' choices, or have no points.");
  Plan plain = plan;
  if (rule_set.collection) plain.rule_set = customised(rule_set, rule_set.house_rules, std::nullopt);
  return odds_of(plain.rules(), plain.deck(), plan.board.grid);
}

bool is_even_on_points(const Plan& plan) {
  const RuleSet& rule_set = *plan.rule_set;
  return rule_set.info.has_points() && scores_are_final(plan) && needs_no_fix(plan);
}

}  // namespace terrain
