#pragma once

#include "core/analysis/balance/suggestions.h"

namespace terrain {

/// The quarters of a table, as a grid.
inline constexpr Grid kQuarters{.columns = 2, .rows = 2};
Box quarter_box(Square quarter, TableSize table);
Square quarter_at(Point place, TableSize table);
/// "top left".
std::string quarter_name(Point place, TableSize table);
/// "at C2", or on a board with no squares "in the top left" or "in the middle".
std::string place_words(Point place, const Board& board);
/// The most open place where the piece has room in that quarter, if there is one.
std::optional<Point> open_place(const Board& board, const RuleTables& rules, const Piece& piece, Square quarter);
/// The open place for a new loose piece in the quarter that leaves the halves most even, or else has fewest pieces.
std::optional<Point> evenest_open_place(const Board& board, const RuleTables& rules, const PieceChoice& choice);

/// Suggestions for a board with no squares. They only add pieces, the fewest first, and each has room. Those
/// come first that are even too when a piece on a centre line counts for both halves, in proportion.
std::vector<Suggestion> suggest_additions(const Board& board, const RuleTables& rules, const Standing& standing,
                                          const BalanceConstraints& constraints, std::size_t count);

}  // namespace terrain
