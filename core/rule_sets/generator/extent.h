#pragma once

#include "core/rule_sets/generator/recipe.h"
#include "core/rules/toml_field.h"

namespace terrain::generator {

/// Refuses a table that could be rolled on for ever, a goal that a step can do nothing for, and steps that on average
/// would take more rolls or pieces than the limits. `lookups` and `steps` say where each stands in the file.
void check_extent(const Recipe& recipe, const RuleSet& rule_set, const ByName<TomlField>& lookups,
                  const std::vector<TomlField>& steps);

}  // namespace terrain::generator
