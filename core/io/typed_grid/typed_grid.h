#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/plan/plan.h"
#include "core/rule_sets/registry.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// A finished plan with no routes and no seed, laid out as seed 0 would, from a grid in a note, a spreadsheet or a
/// forum post. Throws FileError, which starts with `source`, where the text is wrong or can be read in two ways.
Plan plan_from_grid(std::string_view text, std::string_view source, const BoardSettings& settings);

/// The codes in aligned columns under their letters, which `plan_from_grid` reads back.
std::string grid_text(const Board& board, const RuleTables& rules);
/// The codes alone, one row to a line.
std::string grid_csv(const Board& board, const RuleTables& rules);

}  // namespace terrain
