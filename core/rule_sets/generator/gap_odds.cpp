#include "core/rule_sets/generator/generator.h"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>

#include "core/analysis/balance/scores.h"
#include "core/analysis/spread.h"
#include "core/base/errors.h"
#include "core/placement/placer/where_rule.h"

namespace terrain::generator {
namespace {

constexpr std::string_view kTooLong = "Step {} has too many outcomes to count, so there are no exact odds.";

bool can_score(const Spread& points) { return points.lowest != 0 || points.highest() != 0; }

/// For each of the two diagonals, the points in its top quarter less those in its bottom one. The gaps are their sum
/// and their difference, so the larger gap is the sum of their sizes.
struct Leads {
  Spread falling;
  Spread rising;
  double mean_total = 0;
};

class GapOdds {
 public:
  GapOdds(Plan plan, const Recipe& recipe) : plan_(std::move(plan)), recipe_(recipe) { plan_.facts.clear(); }

  Odds run() && {
    follow(0, {}, 1);
    return odds_;
  }

 private:
  [[noreturn]] void refuse(std::string_view reason) const {
    throw ChoiceError(fmt::format(fmt::runtime(reason), step_ + 1) + " Sample boards with generate --count 1000.");
  }

  Spread sum(const Spread& one, const Spread& other) {
    constexpr std::size_t kMostWork = 30'000'000;
    constexpr std::size_t kLeastWork = 300;
    work_ += kLeastWork + (one.chances.size() * other.chances.size());
    if (work_ > kMostWork) refuse(kTooLong);
    return sum_of(one, other);
  }

  /// What one roll on a table scores, with all that it leads to. Chance is lost where the rolls are cut short.
  Spread points_of_roll(const std::string& lookup, int depth) {
    if (depth >= kDeepest) return Spread::none();
    if (const auto known = known_.find({lookup, depth}); known != known_.end()) return known->second;
    Spread points = Spread::none();
    for (const auto& [result, chance] : plan_.rules().chances_of(lookup)) {
      const Outcome& row = recipe_.outcomes.at(lookup).at(result);
      const Spread own = points_of(row, depth);
      if (can_score(own) && (!row.where.in.empty() || row.where.scatter))
        refuse("In step {}, a row of a table says where its pieces go, so there are no exact odds.");
      points.add(own, chance);
    }
    if (can_score(points) && plan_.rules().decks.contains(lookup))
      refuse("In step {}, each card that is drawn changes the chances of the next, so there are no exact odds.");
    return known_[{lookup, depth}] = points;
  }

  /// The seed picks evenly among the things of a choice, and never picks nothing.
  Spread points_of_item(std::vector<std::string> choices, int depth) {
    if (is_lookup(choices.front())) return points_of_roll(choices.front(), depth);
    std::erase(choices, kNothing);
    Spread points = Spread::none();
    for (const std::string& choice : choices) {
      const TerrainKind* kind = plan_.rules().find_kind(choice);
      points.add({kind != nullptr ? kind->value : 0, {1}}, 1 / static_cast<double>(choices.size()));
    }
    return points;
  }

  Spread points_of(const Outcome& outcome, int depth) {
    if (outcome.is_centrepiece) return {};
    Spread once;
    for (const std::vector<std::string>& item : outcome.items) once = sum(once, points_of_item(item, depth + 1));
    Spread points = Spread::none();
    Spread so_far;
    std::size_t times = 0;
    for (const auto& [count, chance] : chances_of_counts(outcome, plan_.rules(), plan_.board.land)) {
      for (; times < count; ++times) so_far = sum(once, so_far);
      points.add(so_far, chance);
    }
    return points;
  }

  /// The gaps that a point makes anywhere in these parts of the table, if they all lie in one quarter.
  [[nodiscard]] ScoreGaps pull_in(const std::vector<std::string>& names) const {
    const Board& board = plan_.board;
    const bool is_fixed = names.size() == 1 && !names.front().ends_with("-half") &&
                          !plan_.rules().usual_where.scatter && !recipe_.steps[step_].outcome.where.scatter;
    std::vector<ScoreGaps> pulls;
    for (const std::string& part : is_fixed ? parts_called(names.front(), board.grid) : std::vector<std::string>()) {
      const Box box = box_of_part(part, board).grown(-0.01);
      for (const Point corner : box.corners()) pulls.push_back(pull_of(corner, board.land));
    }
    if (pulls.empty() || std::ranges::count(pulls, pulls.front()) != std::ssize(pulls))
      refuse("In step {}, the dice do not decide which quarter a piece lies in, so there are no exact odds.");
    return pulls.front();
  }

  void add_step(const StepRecipe& step, Leads& leads) {
    const Spread points = points_of(step.outcome, 0);
    if (!can_score(points)) return;
    if (step.has_goal()) refuse("Step {} goes on until the ground is full enough, so there are no exact odds.");
    if (std::accumulate(points.chances.begin(), points.chances.end(), 0.0) < 1 - 1e-9) refuse(kTooLong);
    for (const std::string& part : parts_done(step, plan_.board.grid)) {
      const auto [down, across] =
          pull_in(step.outcome.where.in.empty() && !part.empty() ? std::vector{part} : step.outcome.where.in);
      Spread& lead = down == across ? leads.falling : leads.rising;
      lead = sum(lead, down > 0 ? points : points.negated());
      leads.mean_total += points.mean();
    }
  }

  /// Goes on from this step, by a branch for each word that it may roll and a later step depends on.
  void follow(std::size_t number, Leads leads, double chance) {
    for (; number < recipe_.steps.size(); ++number) {
      const StepRecipe& step = recipe_.steps[step_ = number];
      if (!holds(step.when, plan_)) continue;
      add_step(step, leads);
      if (std::ranges::none_of(recipe_.steps,
                               [&step](const StepRecipe& each) { return each.when.contains(step.fact); }))
        continue;
      for (const auto& [word, its_chance] : plan_.rules().chances_of(own_id(step.fact))) {
        plan_.facts[step.fact] = word;
        follow(number + 1, leads, chance * its_chance);
      }
      plan_.facts.erase(step.fact);
      return;
    }
    odds_.mean_half += chance * leads.mean_total / 2;
    const Spread gap = sum(sizes_of(leads.falling), sizes_of(leads.rising));
    double within = 0;
    for (std::size_t most = 0; most < odds_.within.size(); ++most) {
      within += gap.at(static_cast<int>(most));
      odds_.within.at(most) += chance * within;
    }
  }

  /// The chances of its absolute value, as far as the largest gap that is reported.
  static Spread sizes_of(const Spread& lead) {
    Spread sizes{0, {lead.at(0)}};
    for (int size = 1; size <= limits::kLargestMaxGap; ++size) sizes.chances.push_back(lead.at(size) + lead.at(-size));
    return sizes;
  }

  Plan plan_;
  const Recipe& recipe_;
  Odds odds_{.assumes_room = true};
  std::map<std::pair<std::string, int>, Spread> known_;
  /// The step that is being worked out, and the multiplications so far.
  std::size_t step_ = 0;
  std::size_t work_ = 0;
};

}  // namespace

Odds gap_odds(const Plan& plan, const Recipe& recipe) {
  if (!plan.info().has_points())
    throw ChoiceError(plan.info().name + " has no odds, as none of its kinds has a value.");
  if (plan.board.is_symmetric) throw ChoiceError("A symmetric table has no odds, as its halves are always even.");
  return GapOdds(plan, recipe).run();
}

}  // namespace terrain::generator
