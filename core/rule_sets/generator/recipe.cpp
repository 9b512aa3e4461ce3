#include "core/rule_sets/generator/recipe.h"

#include <algorithm>
#include <cmath>

namespace terrain::generator {

std::string words_of(std::string_view id) {
  std::string words(is_lookup(id) ? id.substr(kOwnPrefix.size()) : id);
  std::ranges::replace(words, '-', ' ');
  return words;
}

bool holds(const Condition& condition, const Plan& plan) {
  return std::ranges::all_of(condition, [&plan](const Condition::value_type& each) {
    return std::ranges::count(each.second, plan.option_or(each.first, plan.fact(each.first))) > 0;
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

}  // namespace terrain::generator
