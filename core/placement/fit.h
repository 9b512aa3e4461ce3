#pragma once

#include <optional>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// How far a piece that is not rigid may reach past its square.
inline constexpr Inches kSpill = 3;

/// Where and how a piece would like to lie.
struct PreferredPose {
  Point centre;
  Degrees turn = 0;
  /// A player has not chosen it, so the piece would rather leave room for bases than lie exactly there.
  bool is_rough = false;
};

/// The piece in its square, as near to the preferred pose as there is room. An area is moulded to the ground there.
/// Anything else that does not fit turns, and failing that shrinks unless it is rigid. Failing that it is marked as
/// crowded.
Piece fitted(const Board& board, const RuleTables& rules, Piece piece, const PreferredPose& preferred);

/// Fits a piece that must keep the preferred pose's turn. There is no result where it would be crowded.
std::optional<Piece> fitted_unturned(const Board& board, const RuleTables& rules, Piece piece,
                                     const PreferredPose& preferred);

/// The piece in its square, where its habit likes best. `turn_at` gives its turn, where the rules decide that. There is
/// no result where the table would not stay playable.
std::optional<Piece> composed(const Board& board, const RuleTables& rules, Piece piece,
                              const std::function<Degrees(Point)>& turn_at = {});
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
