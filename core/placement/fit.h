#pragma once

#include <optional>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// How far a piece that spills may reach past its square.
inline constexpr Inches kSpill = 3;

/// Where and how a piece would like to lie.
struct PreferredPose {
  Point centre;
  Degrees turn = 0;
};

/// The piece in its square, as near to the preferred pose as there is room. One that does not fit turns. Failing that a
/// building overhangs free ground and anything else shrinks. Failing that it is marked as crowded.
Piece fitted(const Board& board, Piece piece, const PieceType& type, const PreferredPose& preferred);

/// Fits a piece that must keep the preferred pose's turn. There is no result where it would be crowded.
std::optional<Piece> fitted_unturned(const Board& board, Piece piece, const PieceType& type,
                                     const PreferredPose& preferred);

}  // namespace terrain
