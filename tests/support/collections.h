#pragma once

#include <string>
#include <vector>

#include "core/rule_sets/registry.h"

namespace terrain::test {

Collection read_collection(std::string_view written, std::string_view source, const RuleTables& rules);
/// The collection that a sheet gives under this rule set.
Collection listed_in(const std::string& text, const std::string& id = "blood-and-plunder");
Collection sample_collection();
/// Enough for six tables, with sections of road and river.
Collection clubs_cupboard();

BoardSettings owning(const Collection& collection, const std::string& id = "blood-and-plunder",
                     const std::string& house_rules = "");

/// What the boards use more of than is owned, or at another size. It goes by the names and sizes on them alone.
std::vector<std::string> overdraws(const std::vector<Plan>& plans, const Collection& owned);

}  // namespace terrain::test
