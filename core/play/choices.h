#pragma once

#include "core/balance/suggestions.h"

/// Players' own choices for a square, and their overrides of a suggestion.
namespace terrain {

bool has_hill(const Contents& contents, const Rules& rules);
/// The same pieces on a hill, or off it. A pool that is lifted onto a hill gives way to another piece of its kind.
Contents with_hill(Contents contents, bool on_hill, const Rules& rules);

/// The suggestion with one of its changes altered. A move stays a move only while its squares alone are altered.
Suggestion with_piece(Suggestion suggestion, std::size_t change, Contents contents);
/// Where another change has that square, the two trade squares.
Suggestion with_square(Suggestion suggestion, std::size_t change, Square square, const Board& board);
Suggestion without_change(Suggestion suggestion, std::size_t change);

}  // namespace terrain
