#pragma once

#include "core/rule_sets/generator/recipe.h"
#include "core/rules/toml_field.h"

namespace terrain::generator {

/// The names of parts of the table under this key. `square`, `quarter` and `half` are left for `parts_called`.
std::vector<std::string> read_parts(const TomlField& table, std::string_view key, Grid grid);
/// The rule under the table's key `where`, if it has one.
Where read_where(const TomlField& parent, const RuleTables& rules, Grid grid);

}  // namespace terrain::generator
