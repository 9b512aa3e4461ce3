#pragma once

#include "core/rule_sets/generator/recipe.h"

namespace terrain::generator {

/// The rule set that a generator file defines. Throws FileError, which names `source`, the line and what was expected.
RuleSet read_generator(std::string_view text, std::string_view source);

/// The recipe's step of this number, which places pieces or routes. It can lay each of `routes` another way.
SharedStep place_terrain(SharedRecipe recipe, std::size_t number, std::vector<std::string> routes);

/// The odds of boards with this plan's table and options, if every piece finds room. They can be worked out where dice
/// alone decide the points in each quarter. Otherwise it throws ChoiceError, which says why not.
Odds gap_odds(const Plan& plan, const Recipe& recipe);

}  // namespace terrain::generator
