#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// What a board takes from a collection, with the sections of its routes and its bridges and fords.
namespace terrain {

/// The collection's rows, each with the count that the board uses, and the lengths that it has cut.
Collection used_by(const Board& board, const Collection& collection);

/// The row that supplies a crossing of this kind: `bridge` or `ford`.
std::string_view supply_of(std::string_view kind);

/// Takes so many from the rows of that supply, or returns false and takes none. One that is not listed never runs out.
bool take_crossings(Collection& left, std::string_view kind, int count);

bool carries_road(const Crossing& crossing, const Board& board);

/// Why the board's routes cannot all be laid, as in "The river needs 52″, and the collection has 48″." It is empty
/// where they can.
std::string lack_of_routes(const Board& board, const Collection& collection);

/// Takes off each branch that cannot be laid whole, and any that ends at one of those. Returns a sentence for each
/// kind.
std::vector<std::string> keep_routes_to_collection(Board& board, const Collection& collection);

}  // namespace terrain
