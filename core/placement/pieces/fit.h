#pragma once

#include "core/placement/placer/placer.h"

/// The sizes of pieces in squares, and what they ask of the placer.
namespace terrain {

/// How far a piece that is not rigid may reach past its square.
inline constexpr Inches kSpill = 3;

/// Where and how a piece would like to lie.
struct PreferredPose {
  Point centre;
  Degrees turn = 0;
  /// A player has not chosen it, so the piece would rather leave room for bases than lie exactly there.
  bool is_approximate = false;
};

/// Asks for the place in its square that a piece's habit likes best, where the table stays playable.
PlaceRequest composing(const Board& board, const RuleTables& rules, const Piece& piece);
/// Asks for room in its square as near to the preferred pose as there is any. An area is moulded to the ground there.
/// Anything else that does not fit turns, and failing that shrinks unless it is rigid.
PlaceRequest fitting(const Board& board, const RuleTables& rules, const Piece& piece, const PreferredPose& preferred);
/// The piece of a request that has found no room, where it has most, and marked as crowded.
Piece crowded_in_square(const Board& board, const RuleTables& rules, PlaceRequest request);
/// The piece where `fitting` puts it, or else crowded. Its entrance faces as it did.
Piece fitted(const Board& board, const RuleTables& rules, const Piece& piece, const PreferredPose& preferred);

/// How much larger than usual a piece in a square is as it lies, which is less than it has been asked to be if it is
/// short of room.
double growth_of(const Board& board, const PieceType& type, const Piece& piece);
/// The square inches that an area in a square covers, where it has room.
double usual_area(const Board& board, const PieceType& type, const Piece& piece);

/// The size of a piece that spills, as a share of the catalogue's, which suits a 12″ square.
double plot_scale(const Board& board);
/// True for such a piece that is under half a square wide, unless that is its real size or the players' wish.
bool is_under_size(const Piece& piece, const Board& board, const RuleTables& rules);

}  // namespace terrain
