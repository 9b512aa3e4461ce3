#include "core/play/remedy.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/play/descriptions.h"
#include "core/play/status.h"
#include "core/play/trials.h"

namespace terrain {
namespace {

constexpr std::size_t kMostEdits = 14;
/// Each trial lays the board again, so a board of more pieces than this is given no remedy.
constexpr std::size_t kMostPiecesMended = 150;

/// Takes the best trial again and again, until the finding has gone and the points are as good as they were.
class RemedySearch {
 public:
  RemedySearch(const Plan& plan, const Finding& finding) : start_(plan), first_(finding), plan_(plan) {}

  /// `for_each_point` is what a trial loses for each point that it takes a gap over, where mending all gains 1.
  std::optional<Remedy> run(double for_each_point) {
    for (std::optional<Finding> left = first_; left; left = finding_of(first_.check, plan_)) {
      if (actions_.size() == kMostEdits || !take_best(trials_for(plan_, *left), left->shortfall, for_each_point))
        return std::nullopt;
    }
    if (excess_of(plan_) > 0 && !even_the_points()) return std::nullopt;
    constexpr std::size_t kMostNamed = 4;
    return Remedy{actions_, clauses_.size() > kMostNamed
                                ? fmt::format("Make the {} changes that the board shows.", clauses_.size())
                                : sentence_of(clauses_)};
  }

 private:
  [[nodiscard]] int excess_of(const Plan& plan) const {
    const auto over = [&](Half half) {
      return std::max(0, score(plan.board).gap_of(half) - std::max(start_.max_gap, score(start_.board).gap_of(half)));
    };
    if (start_.info().measure == Measure::Cover) {
      const auto excess = [](const Plan& each) {
        const Cover cover = cover_of(each.board);
        return std::max(0, cover.hard.gap_of(Half::Top) - kHardCoverGap) +
               std::max(0, cover.soft.gap_of(Half::Top) - kSoftCoverGap);
      };
      return std::max(0, excess(plan) - excess(start_));
    }
    return start_.info().has_points() ? over(Half::Top) + over(Half::Left) : 0;
  }

  /// There is no result for an edit that is refused, or that crowds a piece or breaks a rule.
  [[nodiscard]] std::optional<Plan> after(const Action& action) const {
    const auto faults = [](const Plan& plan) {
      return std::ranges::count_if(plan.board.pieces, &Piece::crowded) + std::ssize(plan.broken_rules());
    };
    try {
      Plan result = apply_action(plan_, action);
      return faults(result) <= faults(plan_) ? std::optional(std::move(result)) : std::nullopt;
    } catch (const ChoiceError&) {
      return std::nullopt;
    }
  }

  bool take_best(const std::vector<Trial>& trials, double shortfall, double for_each_point) {
    constexpr double kLeastGain = 0.02;
    const Trial* best = nullptr;
    Plan best_result;
    double least = 0;
    for (const Trial& trial : trials) {
      std::optional<Plan> result = after(trial.action);
      const double left = result ? finding_of(first_.check, *result).value_or(Finding{}).shortfall / shortfall : 1;
      if (!result || left > 1 - kLeastGain) continue;
      const double cost = left + (for_each_point * excess_of(*result));
      if (best != nullptr && cost >= least) continue;
      best = &trial;
      best_result = *std::move(result);
      least = cost;
      if (cost == 0) break;
    }
    if (best == nullptr) return false;
    plan_ = std::move(best_result);
    actions_.push_back(best->action);
    if (std::ranges::count(clauses_, best->words) == 0 || std::holds_alternative<AddPiece>(best->action))
      clauses_.push_back(best->words);
    return true;
  }

  bool even_the_points() {
    for (const Suggestion& suggestion : suggestions_for(plan_, 2 * kSuggestionsAtATime)) {
      const std::optional<Plan> result = after(AcceptSuggestion{suggestion});
      if (!result || excess_of(*result) > 0 || finding_of(first_.check, *result)) continue;
      actions_.emplace_back(AcceptSuggestion{suggestion});
      for (const ChangeText& change : describe(suggestion, plan_.board, result->board, plan_.rules()))
        clauses_.push_back(change.what);
      return true;
    }
    return false;
  }

  const Plan& start_;
  const Finding& first_;
  Plan plan_;
  std::vector<Action> actions_;
  std::vector<std::string> clauses_;
};

}  // namespace

std::optional<Remedy> remedy_for(const Plan& plan, const Finding& finding) {
  if (plan.board.pieces.size() > kMostPiecesMended) return std::nullopt;
  // The first search spares the points at each edit. The second mends first, and evens them afterwards.
  std::optional<Remedy> best = RemedySearch(plan, finding).run(0.4);
  if (best && best->actions.size() <= 2) return best;
  std::optional<Remedy> other = RemedySearch(plan, finding).run(0.01);
  return other && (!best || other->actions.size() < best->actions.size()) ? other : best;
}

}  // namespace terrain
