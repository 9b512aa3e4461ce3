#include "core/rule_sets/generator/recipe.h"

#include <algorithm>
#include <cmath>

#include "core/base/find.h"
#include "core/placement/placer/where_rule.h"

namespace terrain::generator {

bool Outcome::is_one_thing() const {
  return items.size() == 1 && items.front().size() == 1 && !is_lookup(items.front().front()) && is_once();
}

bool holds(const Condition& condition, const Plan& plan) {
  return std::ranges::all_of(condition, [&plan](const Condition::value_type& each) {
    return is_among(plan.option_or(each.first, plan.fact(each.first)), each.second);
  });
}

Grid grid_on(TableSize land, const Recipe& recipe, Grid usual) {
  if (recipe.square_side == 0) return usual;
  const auto squares_in = [&recipe](Inches side) {
    return std::clamp(static_cast<int>(std::lround(side / recipe.square_side)), 1, kLongestGridSide);
  };
  return {Grid::Type::Lines, squares_in(land.width), squares_in(land.height)};
}

std::size_t lengths_in(TableSize land, const Outcome& outcome) {
  return outcome.per > 0
             ? static_cast<std::size_t>(std::max(1L, std::lround(std::max(land.width, land.height) / outcome.per)))
             : 1;
}

std::map<std::size_t, double> chances_of_counts(const Outcome& outcome, const RuleTables& rules, TableSize land) {
  const std::size_t lengths = lengths_in(land, outcome);
  if (outcome.count_table.empty()) return {{static_cast<std::size_t>(outcome.count) * lengths, 1.0}};
  std::map<std::size_t, double> chances;
  for (const auto& [count, chance] : rules.chances_of(outcome.count_table))
    chances[std::stoul(count) * lengths] = chance;
  return chances;
}

std::vector<std::string> parts_done(const StepRecipe& step, Grid grid) {
  std::vector<std::string> parts(step.each.empty() ? 1 : 0);
  for (const std::string& name : step.each) std::ranges::move(parts_called(name, grid), std::back_inserter(parts));
  return parts;
}

}  // namespace terrain::generator
