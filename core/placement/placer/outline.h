#pragma once

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

namespace terrain {

/// How thick the arms of a corner of fence or wall are.
inline constexpr Inches kCornerThickness = 0.9;

/// A footprint of this size around the origin, before it is turned. A corner's arms are its top and right sides.
Polygon outline_of(Shape shape, Inches width, Inches depth, LookSeed look);

/// Gives a piece all that its kind and its type say of it, but for its size and what players have set.
void set_type(Piece& piece, const TerrainKind& kind, const PieceType& type);
/// Lays the height and the sight that players have set over those of its type. A typed height above a model's eyes
/// blocks unless they have said otherwise, and a low piece that is made to block grows.
void set_sight(Piece& piece, const ByHand& edits);
/// Gives a new piece the old one's id, its part in the rules, its twin and what players have set.
void take_over(Piece& piece, const Piece& old);

/// A piece with a new id and this size, around the origin. A size of nothing means the catalogue's.
Piece loose_piece(const Board& board, const TerrainKind& kind, const PieceType& type, LookSeed look, Point size = {});
/// Gives it another centre and turn, and makes it `scale` times as large. An entrance turns with it.
void set_pose(Pose& pose, Point centre, Degrees turn, double scale = 1);
Piece with_pose(Piece piece, Point centre, Degrees turn, double scale = 1);

/// Gives the piece a plain outline of this shape and size, where it lies.
void set_size(Piece& piece, Shape shape, Point size);

/// True when the outline agrees with the centre and the size, to within more than any rounding.
bool outline_fits(const Pose& pose);
/// Gives it this outline on the table. Its centre and size become those of the box round that, as it is turned.
void set_outline(Piece& piece, Polygon outline);

/// The piece itself, or each of those that it is made of as a piece of its own. The first has the whole value.
std::vector<Piece> parts_of(const Piece& piece);

}  // namespace terrain
