#pragma once

#include "core/plan/step.h"
#include "core/rule_sets/generator/recipe.h"

namespace terrain::generator {

/// The recipe's step of this number, which places pieces or routes. It can lay each of `routes` another way.
SharedStep place_terrain(SharedRecipe recipe, std::size_t number, std::vector<std::string> routes);

}  // namespace terrain::generator
