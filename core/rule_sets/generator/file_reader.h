#pragma once

#include <string_view>
#include "core/rule_sets/generator/recipe.h"

namespace terrain::generator {

/// Gives the rule set its info and its rules, and returns the rest of what the file says. Throws FileError.
Recipe read_recipe(std::string_view text, std::string_view source, RuleSet& rule_set);

}  // namespace terrain::generator
