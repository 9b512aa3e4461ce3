#pragma once

#include "core/board/board.h"
#include "core/rules/rules.h"

namespace terrain {

/// How thick the arms of a corner of fence or wall are.
inline constexpr Inches kCornerThickness = 0.9;

/// A footprint of this size around the origin, before it is turned. A corner's arms are its top and right sides.
Polygon outline_of(Shape shape, Inches width, Inches depth, LookSeed look);

/// Gives a piece all that its kind and its sort say of it, but for its size.
void identify(Piece& piece, const Kind& kind, const Sort& sort);

/// A piece of this sort at its catalogue size around the origin, for showing on its own.
Piece sample_piece(const Sort& sort, LookSeed look);

}  // namespace terrain
