#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// Testing and wording a rule for where a piece lies.
namespace terrain {

/// The names of the parts of the table that a name stands for. `square`, `quarter` and `half` stand for all of those,
/// and a square that the grid lacks for none.
std::vector<std::string> parts_called(std::string_view name, Grid grid);
/// For a square such as `B2`, a half such as `top`, or a quarter such as `top-left`.
Box box_of_part(std::string_view name, const Board& board);
std::string reflected_part(std::string_view name, Grid grid, Mirror mirror);
/// "B2", "the top half" or "the top left quarter".
std::string part_words(std::string_view name);

/// The table, less the strips along its edges that the rule keeps clear.
Box ground_within(const Where& where, const Board& board);
/// A box that holds every centre at which the piece can be as near to things as it must. No corner of it is further
/// than `radius` from its centre.
Box centres_within(const Where& where, const Board& board, const Piece& piece, Inches radius);
/// Only the pieces and routes that were there before the piece count.
bool keeps_to(const Where& where, const Board& board, const Piece& piece);
/// "in B2, within 3″ of a road and 6″ or more from other pieces", or "anywhere".
std::string where_text(const Where& where, const RuleTables& rules, const Unit& unit);

}  // namespace terrain
