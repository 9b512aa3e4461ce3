#pragma once

#include "core/rule_sets/generator/recipe.h"
#include "core/rules/toml_field.h"

namespace terrain::generator {

/// Refuses a table that could be rolled on for ever, a goal that a step can do nothing for, and steps that on average
/// would take more rolls or pieces than the limits. `file` is the generator, or the house rules that gave `rules`.
void check_extent(const Recipe& recipe, const RuleTables& rules, TableSize land, Grid grid, const TomlField& file);

}  // namespace terrain::generator
