#include "core/rule_sets/generator/generator.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/placer/placer.h"
#include "core/placement/placer/where_rule.h"
#include "core/rule_sets/generator/readers.h"
#include "core/rule_sets/generator/tasks.h"
#include "core/steps/coast_steps.h"
#include "core/steps/decide_crossings.h"
#include "core/steps/lay_markers.h"
#include "core/steps/roll_fact.h"
#include "core/steps/spin_wind.h"

namespace terrain::generator {
namespace {

/// A roll or a card for a word, such as the weather, on which later steps may depend.
SharedStep roll_word(const StepRecipe& step) {
  const auto applies = [when = step.when](const Plan& plan) { return holds(when, plan); };
  const std::string words = words_of(step.fact);
  const std::shared_ptr<Step> roll = std::make_shared<RollFact>(
      FactRoll{step.fact, capitalised(words), "the " + words, step.topic, own_id(step.fact), {}, applies});
  roll->traits.affects_score = roll->traits.affects_later_steps = true;
  roll->traits.is_asked_on_empty_board = false;
  return roll;
}

/// A crossing wherever a road meets water, and a ford on each river that no road crosses.
class CrossWater : public DecideCrossings {
 public:
  explicit CrossWater(std::string crossing) : crossing_(std::move(crossing)) {
    traits.rerolled_with_board = traits.follows_first = true;
    traits.affects_later_steps = false;
  }

  void list_due(const Plan& plan, PromptList& due) const override {
    for (const CrossingSite& site : is_lookup(crossing_) ? road_sites(plan.board) : std::vector<CrossingSite>()) {
      if (!plan.is_answered(site.key))
        due.add(PromptBuilder{site.key, "A road meets water"}.roll(plan.rules(), crossing_, "Roll for the crossing"));
    }
  }

  Changed apply(Plan& /*plan*/, const Prompt& /*prompt*/, const Answer& answer, LogEntry& entry) const override {
    return describe(entry, fmt::format("Crossing, rolled {}: {}", answer.roll, answer.result), Changed::Crossings);
  }

 private:
  [[nodiscard]] std::vector<CrossingSite> sites(const Plan& plan) const override {
    std::vector<CrossingSite> all = road_sites(plan.board);
    std::size_t fords = 0;
    for (const Route& river : plan.board.routes_of(kRiver)) {
      const auto crosses_it = [&river](const Route& road) {
        return !road.is_water() && !intersections_of(*road.points, *river.points).empty();
      };
      const Point middle = place_along(*river.points, line_length(*river.points) / 2).at;
      if (std::ranges::none_of(plan.board.routes, crosses_it))
        all.push_back({StepKey(kTopic, "ford", ++fords), std::nullopt, Box{}.grown(2).moved(middle)});
    }
    return all;
  }

  [[nodiscard]] std::string_view kind_at(const Plan& plan, const StepKey& key) const override {
    if (plan.is_answered(key)) return plan.result(key);
    return key.is_within(StepKey(kTopic, "ford")) ? std::string_view("ford") : crossing_;
  }

  std::string crossing_;
};

std::vector<CardOnBoard> dealt_cards(const Plan& plan, const Recipe& recipe) {
  std::vector<CardOnBoard> cards;
  for (const Task& task : plan.rules().decks.empty() ? std::vector<Task>() : all_tasks(plan, recipe)) {
    const std::optional<Square> square = parse_square(task.part);
    if (square && task.is_dealt && !plan.is_answered(task.key) && !is_among(*square, cards, &CardOnBoard::square))
      cards.push_back({*square, std::nullopt});
  }
  return cards;
}

/// Only what players have placed is held to its rule, since moving the program's pieces is no fault.
std::vector<BrokenRule> misplaced_pieces(const Plan& plan, const Recipe& recipe) {
  std::vector<BrokenRule> broken;
  for (const Task& task : plan.info().has_turns ? all_tasks(plan, recipe) : std::vector<Task>()) {
    const Piece* piece = task.by ? plan.board.made_by(task.key) : nullptr;
    if (piece != nullptr && !keeps_to(task.where, plan.board, *piece))
      broken.push_back(broken_rule(plan, piece->id, piece->name, task.where));
  }
  return broken;
}

SpotTest spots_for(const Plan& plan, const Recipe& recipe, const StepKey& key) {
  const std::vector<Task> tasks = all_tasks(plan, recipe);
  const Task* task = find_in(tasks, key, &Task::key);
  const Piece* piece = plan.board.made_by(key);
  return task != nullptr && piece != nullptr ? legal_ground(plan.board, *piece, task->where) : SpotTest();
}

bool applies(const Conditional& conditional, const Plan& plan) {
  return holds(conditional.when, plan) &&
         (conditional.kind.empty() || is_among(conditional.kind, plan.board.pieces, &Piece::kind));
}

std::vector<Stage> stages_of(const SharedRecipe& recipe, const RuleSetInfo& info) {
  std::vector<Stage> stages;
  for (std::size_t number = 0; number < recipe->steps.size(); ++number) {
    const StepRecipe& step = recipe->steps[number];
    if (stages.empty() || stages.back().name != step.stage)
      stages.push_back({step.stage, {}, kNobody, Half::Top, true});
    stages.back().groups.push_back({step.fact.empty() ? place_terrain(recipe, number, info.routes) : roll_word(step)});
  }
  stages.back().groups.push_back({std::make_shared<CrossWater>(recipe->crossing)});
  const bool has_seaside = recipe->has_coast && !recipe->is_at_sea;
  if (recipe->has_coast) stages.insert(stages.begin(), coast_stage(has_seaside));
  stages.push_back(markers_stage(has_seaside ? std::vector{lay_moorings()} : std::vector<SharedStep>()));
  return stages;
}

}  // namespace

RuleSet read_generator(std::string_view text, std::string_view source) {
  RuleSet rule_set;
  rule_set.generator = text;
  const SharedRecipe recipe = std::make_shared<const Recipe>(read_recipe(text, source, rule_set));
  rule_set.stages = stages_of(recipe, rule_set.info);
  for (const Conditional& note : recipe->notes)
    rule_set.effects.emplace_back(
        [note](const Plan& plan) { return applies(note, plan) ? plan.board.unit.converted(note.text) : ""; });
  rule_set.effects.insert(rule_set.effects.end(), {coast_effect, wind_effect});
  Hooks& hooks = rule_set.hooks;
  hooks.derive_table = [recipe](Plan& plan) {
    plan.board.grid = grid_on(plan.board.land, *recipe, plan.info().grid);
    for (const Conditional& ground : recipe->grounds) {
      if (applies(ground, plan)) plan.board.ground = ground.text;
    }
  };
  hooks.check_house_rules = [recipe, land = rule_set.info.table_sizes.front(), grid = rule_set.info.grid](
                                const RuleTables& rules, const TomlField& file) {
    check_extent(*recipe, rules, land, grid, file);
  };
  hooks.odds = [recipe](const Plan& plan) { return gap_odds(plan, *recipe); };
  hooks.cards = [recipe](const Plan& plan) { return dealt_cards(plan, *recipe); };
  hooks.broken_rules = [recipe](const Plan& plan) { return misplaced_pieces(plan, *recipe); };
  hooks.legal_spots = [recipe](const Plan& plan, const StepKey& key) { return spots_for(plan, *recipe, key); };
  return rule_set;
}

}  // namespace terrain::generator
