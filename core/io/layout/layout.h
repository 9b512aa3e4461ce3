#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rule_sets/registry.h"

/// A layout is a CSV with a row for each piece. docs/rules/blank.md gives its columns.
namespace terrain {

/// The plan's pieces, with its table and ground, and a blank table's routes. Lengths are in the board's unit.
std::string layout_csv(const Plan& plan);
/// Just these of its pieces.
std::string layout_csv(const Plan& plan, const std::vector<Piece>& pieces);

/// A blank table with what the layout lists. Its size is `table`, or else the layout's own, or else the smallest usual
/// one that holds it all. There is none for text without a layout's headings. Throws FileError, which starts with
/// `source`.
std::optional<Plan> plan_from_layout(std::string_view text, std::string_view source, std::optional<TableSize> table);

/// The pieces of a layout as new ones for this plan, each of the kind that it names or else the nearest. They lie where
/// the layout says, or as near as keeps them on the table. Throws FileError.
std::vector<Piece> pieces_from_layout(std::string_view text, std::string_view source, const Plan& plan);

}  // namespace terrain
