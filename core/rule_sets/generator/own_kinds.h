#pragma once

#include "core/rule_sets/generator/recipe.h"
#include "core/rules/rule_file.h"

namespace terrain::generator {

/// Refuses kinds with keys that are only for the built-in rule sets, or with ids that a generator has other uses for.
void check_own_kinds(const TomlField& file, const RuleTables& parts);

/// Gives the kinds that have been read from the file what the built-in ones have in other files: a marking, and the
/// owned pieces that serve for them. Their pieces lose the conditions that the catalogue sets.
void complete_own_kinds(const TomlField& file, RuleFile& read, Recipe& recipe);

}  // namespace terrain::generator
