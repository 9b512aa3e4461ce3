#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/play/advice/advice.h"
#include "core/play/advice/balancing.h"
#include "core/play/edits/descriptions.h"

namespace terrain {
namespace {

constexpr std::size_t kMostEdits = 14;
/// Each trial lays the board again, so a board of more pieces than this is given no remedy.
constexpr std::size_t kMostPiecesMended = 150;

struct Remedy {
  std::vector<Action> actions;
  std::vector<ChangeText> changes;
};

/// Takes the best trial again and again, until the finding has gone and the board is as even and as fair as it was.
class RemedySearch {
 public:
  RemedySearch(const Plan& plan, const Finding& finding)
      : first_(finding),
        start_(plan.board),
        start_distance_(judge(plan).distance_from_even()),
        was_fair_(!is_unfair(plan)),
        plan_(plan) {}

  /// `for_each_step` is what a trial loses for each step that it takes the board from even, and for making it unfair,
  /// where mending all gains 1.
  std::optional<Remedy> run(double for_each_step) {
    for (std::optional<Finding> left = first_; left; left = finding_of(first_.check, plan_)) {
      if (remedy_.actions.size() == kMostEdits || !take_best(trials_for(plan_, *left), left->shortfall, for_each_step))
        return std::nullopt;
    }
    return (harm_in(plan_) == 0 || even_again()) && fair_again() ? std::optional(remedy_) : std::nullopt;
  }

 private:
  [[nodiscard]] int harm_in(const Plan& plan) const {
    return std::max(0, judge(plan).distance_from_even() - start_distance_);
  }

  /// There is no result for an edit that is refused, or that crowds a piece or breaks a rule.
  [[nodiscard]] std::optional<Plan> after(const Action& action) const {
    try {
      Plan result = apply_action(plan_, action);
      return is_worse_laid(result, plan_) ? std::nullopt : std::optional(std::move(result));
    } catch (const ChoiceError&) {
      return std::nullopt;
    }
  }

  bool take_best(const std::vector<Action>& trials, double shortfall, double for_each_step) {
    constexpr double kLeastGain = 0.02;
    const Action* best = nullptr;
    Plan best_result;
    double least = 0;
    for (const Action& trial : trials) {
      std::optional<Plan> result = after(trial);
      const double left = result ? finding_of(first_.check, *result).value_or(Finding{}).shortfall / shortfall : 1;
      if (!result || left > 1 - kLeastGain) continue;
      double cost = left + (for_each_step * harm_in(*result));
      if (was_fair_ && (best == nullptr || cost < least) && is_unfair(*result)) cost += for_each_step;
      if (best != nullptr && cost >= least) continue;
      best = &trial;
      best_result = *std::move(result);
      least = cost;
      if (cost == 0) break;
    }
    if (best != nullptr) take(*best, std::move(best_result));
    return best != nullptr;
  }

  bool even_again() {
    constexpr std::size_t kFixesTried = 6;
    for (TriedFix& fix : fixes_for(plan_, kFixesTried)) {
      if (harm_in(fix.result) > 0 || finding_of(first_.check, fix.result)) continue;
      take(AcceptSuggestion{fix.suggestion}, std::move(fix.result));
      return true;
    }
    return false;
  }

  bool fair_again() {
    constexpr std::size_t kFixesTried = 3;
    if (!was_fair_ || !is_unfair(plan_)) return true;
    for (TriedFix& fix : fair_fixes_for(plan_, kFixesTried)) {
      if (finding_of(first_.check, fix.result)) continue;
      take(AcceptSuggestion{fix.suggestion}, std::move(fix.result));
      return true;
    }
    return false;
  }

  [[nodiscard]] bool adjusts_an_addition(const Action& action) const {
    const auto* fix = std::get_if<AcceptSuggestion>(&action);
    if (fix == nullptr || fix->suggestion.edits.size() != 1) return false;
    const auto* move = std::get_if<MovePiece>(&fix->suggestion.edits.front());
    const auto* resize = std::get_if<ResizePiece>(&fix->suggestion.edits.front());
    return (move != nullptr && start_.find(move->id) == nullptr) ||
           (resize != nullptr && start_.find(resize->id) == nullptr);
  }

  /// A piece that is nudged twice is named once, and so is one that is added and then adjusted.
  void take(const Action& action, Plan result) {
    remedy_.actions.push_back(action);
    for (const ChangeText& change : describe(action, plan_.board, result.board, plan_.rules())) {
      if (!change.added.empty() || (!is_among(change, remedy_.changes) && !adjusts_an_addition(action)))
        remedy_.changes.push_back(change);
    }
    plan_ = std::move(result);
  }

  const Finding& first_;
  const Board& start_;
  int start_distance_;
  bool was_fair_;
  Plan plan_;
  Remedy remedy_;
};

std::optional<Remedy> remedy_for(const Plan& plan, const Finding& finding) {
  if (plan.board.pieces.size() > kMostPiecesMended) return std::nullopt;
  // The first search spares the balance at each edit. The second mends first, and evens the board afterwards.
  std::optional<Remedy> best = RemedySearch(plan, finding).run(0.4);
  if (best && best->actions.size() <= 2) return best;
  std::optional<Remedy> other = RemedySearch(plan, finding).run(0.01);
  return other && (!best || other->actions.size() < best->actions.size()) ? other : best;
}

}  // namespace

Advice remedy_advice(const Plan& plan, const Finding& finding) {
  constexpr std::size_t kMostNamed = 6;
  Advice advice{{}, finding.text, "No fix was found that keeps the balance.", "", finding.check, finding.places};
  if (const std::optional<Remedy> remedy = remedy_for(plan, finding)) {
    advice.actions = remedy->actions;
    advice.detail = finding.text;
    advice.sentence = remedy->changes.size() > kMostNamed
                          ? fmt::format("Make the {} changes that the board shows.", remedy->changes.size())
                          : instructions_text(remedy->changes);
  }
  return advice;
}

}  // namespace terrain
