#pragma once

#include <string>
#include <vector>
#include "core/board/board.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// What to fetch: "3 stone walls", "2 huts", "52″ of road", or where sections are owned "5 × Road (12″)". The commonest
/// pieces come first, and the routes last.
std::vector<std::string> packing_list_of(const Board& board, const RuleTables& rules);

/// The name of a row of a collection, and for a section its length: "Cobbled road (12″)".
std::string row_text(const CollectionRow& row, const Unit& unit);

/// "a dock" and "2 longboats", for these types of piece, in the order in which each first comes.
std::vector<std::string> amounts_of(const std::vector<std::string>& types, const RuleTables& rules);

}  // namespace terrain
