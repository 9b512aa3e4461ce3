#pragma once

#include "core/rule_sets/generator/recipe.h"
#include "core/rules/toml_field.h"

namespace terrain::generator {

/// Puts the file's `[[kinds]]` before the rule set's own, each with a type for each of its pictures.
void read_kinds(const TomlField& file, RuleSet& rule_set, Recipe& recipe);

}  // namespace terrain::generator
