#pragma once

#include <QPainter>
#include <functional>
#include <string_view>
#include <vector>

#include "app/render/paint/style.h"
#include "core/board/board.h"

/// Pieces are painted in inches from the land's top left corner.
namespace terrain {

/// How far a piece's shadow, leaves and entrance mark may reach beyond its outline.
inline constexpr Inches kArtOverhang = 2;

inline constexpr Box kBoundless{-1e4, -1e4, 1e4, 1e4};

/// Low things come first, so that the shadows and the entrance marks of tall ones fall on them. A hill comes before
/// what stands on it.
std::vector<std::reference_wrapper<const Piece>> in_painting_order(const Board& board);

/// Its shadow stops at the edge of `table`.
void paint_piece(QPainter& painter, const Piece& piece, const Box& table = kBoundless);
/// An arrowhead on the wall, pointing the way that the entrance faces. It is empty if the piece has none.
Polygon entrance_mark(const Piece& piece);
void paint_entrance(QPainter& painter, const Piece& piece, Style style);
void paint_crossing(QPainter& painter, const Crossing& crossing);
Polygon outline_of(const Crossing& crossing);

}  // namespace terrain
