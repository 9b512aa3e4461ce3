#pragma once

#include "core/rule_sets/generator/recipe.h"

namespace terrain::generator {

/// The odds of boards with this plan's table and options, if every piece finds room. They can be worked out where dice
/// alone decide the points in each quarter. Otherwise it throws ChoiceError, which says why not.
Odds gap_odds(const Plan& plan, const Recipe& recipe);

}  // namespace terrain::generator
