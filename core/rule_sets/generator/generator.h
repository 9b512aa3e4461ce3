#pragma once

#include <string_view>
#include "core/plan/rule_set.h"

namespace terrain::generator {

/// The rule set that a generator file defines. Throws FileError, which names `source`, the line and what was expected.
RuleSet read_generator(std::string_view text, std::string_view source);

}  // namespace terrain::generator
