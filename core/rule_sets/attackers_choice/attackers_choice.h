#pragma once

#include "core/plan/rule_set.h"

namespace terrain::attack {

/// Adds the steps and hooks to a rule set that has its info and its rules.
void define(RuleSet& rule_set);

}  // namespace terrain::attack
