#pragma once

#include <optional>

#include "core/board/board.h"
#include "core/rules/rule_tables.h"

/// Walls and areas of players' own shapes.
namespace terrain {

/// A base passes through a yard's gate with room to spare, and so does a path.
inline constexpr Inches kGate = 1.6;
inline constexpr Inches kThickestWall = 3;

/// The line from one side of a gate, round the yard, to the other. The gate is in the side that closes the yard, or in
/// the longest if that is too short.
Polyline round_from_gate(Polygon yard);

/// The piece as a wall along these corners. A closed one is a yard, with a gate. There is none where the corners make
/// no line.
std::optional<Piece> drawn_along(Piece piece, const Polyline& corners, bool is_closed, Inches thickness);
/// The piece as an area round these corners, which a field keeps and anything else rounds off. There is none where
/// they enclose no ground, or the outline would cross itself.
std::optional<Piece> drawn_round(Piece piece, const Polyline& corners, const PieceType& type);

/// Where its shape can be taken hold of: a wall's ends and corners, a field's corners and the middles of its sides, or
/// places round any other area. Most pieces have none.
Polyline edge_grips(const Piece& piece, const PieceType& type);
/// The piece with its edge pulled from one place to another. A pull that would spoil the shape changes nothing.
Piece with_edge_pulled(const Piece& piece, const PieceType& type, Point from, Point to);

/// A piece of another type in the old one's place and at its angle. Between walls, between areas and between two of
/// much the same build, the shape stays too.
Piece in_place_of(const Piece& old, Piece piece, const RuleTables& rules);

}  // namespace terrain
