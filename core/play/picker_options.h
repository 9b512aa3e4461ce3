#pragma once

#include "core/analysis/balance/suggestions.h"
#include "core/plan/plan.h"

/// Players' own choices for a square, and their overrides of a suggestion.
namespace terrain {

bool has_hill(const Contents& contents, const RuleTables& rules);
/// The contents on a hill, or off it. A pool that is lifted onto a hill gives way to another piece of its kind.
Contents with_hill(Contents contents, bool on_hill, const RuleTables& rules);

/// The suggestion with each piece named as it came out on the board `apply_action`, so that altering one leaves the
/// others.
Suggestion with_types_named(Suggestion suggestion, const Board& before, const Board& after);
/// The suggestion with one of its changes altered. A move stays a move only while its squares alone are altered.
Suggestion with_piece(Suggestion suggestion, std::size_t change, Contents contents);
/// Where another change has that square, the two trade squares.
Suggestion with_square(Suggestion suggestion, std::size_t change, Square square, const Board& board);
Suggestion without_change(Suggestion suggestion, std::size_t change);

/// For a change that adds a loose piece.
Suggestion with_place(Suggestion suggestion, std::size_t change, Point place);

/// The shapes that players may give a route, the last of which is none. There are none where it can only be laid again.
std::vector<Choice> route_shapes(const Plan& plan, std::string_view kind);
/// What a crossing may be changed to.
std::vector<Choice> crossing_choices(const Plan& plan, const Crossing& crossing);
/// The kinds that may fill a square, or else the loose ones, each with only the types that suit the board, or
/// that are left in the collection.
std::vector<TerrainKind> kinds_on_offer(const Board& board, const RuleTables& rules, bool loose);

}  // namespace terrain
