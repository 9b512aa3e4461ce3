#pragma once

#include "core/play/edits/action.h"

/// What players may choose by hand for a square, a route or a crossing.
namespace terrain {

/// A piece with no id, at its usual size, as it would be put down at this place.
Piece new_piece(const Plan& plan, const PieceChoice& choice, Point at);
/// Copies of the pieces with no ids, clear of them where there is room for that.
std::vector<Piece> copies_beside(std::vector<Piece> pieces, const Board& board);
/// The same under a half turn of the land.
std::vector<Piece> copies_opposite(std::vector<Piece> pieces, const Plan& plan);
/// A hill with no id that would hold the piece. There is none where a collection has no hill left.
std::optional<Piece> hill_for(const Piece& piece, const Plan& plan);
/// That of the routes of this kind that are there already, or else the kind's own.
Inches usual_width_on(const Board& board, std::string_view route_kind);

/// The shapes that players may give a route, the last of which is none. There are none where it can only be laid again.
std::vector<Choice> route_shapes(const Plan& plan, std::string_view kind);
/// What a crossing may be changed to.
std::vector<Choice> crossing_choices(const Plan& plan, const Crossing& crossing);
/// The crossings that may be put on a river in the square of this place, though no road calls for one, and their
/// labels.
std::vector<std::pair<AddCrossing, std::string>> crossings_to_add(const Plan& plan, Point place);
/// True for what needs a shore or water, in a game on land that has no coast.
bool lacks_sea(Needs needs, const Board& board, const RuleTables& rules);

/// The kinds that may fill a square, or else the loose ones, each with only the types that suit the board, or
/// that are left in the collection.
std::vector<TerrainKind> kinds_on_offer(const Board& board, const RuleTables& rules, bool loose);

/// The kinds with the types that suit the board, or that the collection has, whether or not any is left.
std::vector<TerrainKind> kinds_in_use(const Board& board, const RuleTables& rules);
/// Every other piece of the catalogue, under its nearest kind. There are none with a collection.
std::vector<TerrainKind> kinds_from_elsewhere(const Board& board, const RuleTables& rules);
/// True when each word is part of the piece's name, of its kind's, or of what it is, such as "wood". A plural finds the
/// singular.
bool matches_search(std::string_view words, const TerrainKind& kind, const PieceType& type);
/// The squares that are empty and not locked, the nearest to this place first.
std::vector<Square> free_squares(const Board& board, Point near);
/// Where a piece goes that is added with no place of its own: near this one, and in an empty square if it fills one.
Point place_to_add(const Board& board, const TerrainKind& kind, Point near);

}  // namespace terrain
