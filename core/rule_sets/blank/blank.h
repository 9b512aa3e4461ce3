#pragma once

#include "core/plan/rule_set.h"

namespace terrain::blank {

/// Gives the rule set its stages, which roll no dice.
void define(RuleSet& rule_set);

}  // namespace terrain::blank
