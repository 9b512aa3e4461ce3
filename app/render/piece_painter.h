#pragma once

#include <QPainter>
#include <string_view>

#include "core/board/board.h"

/// These paint in inches from the table's top left corner.
namespace terrain {

/// How far a piece's shadow, leaves and entrance mark may reach beyond its outline.
inline constexpr Inches kArtOverhang = 1;

bool has_illustration(std::string_view sort_or_crossing_kind);

void paint_piece(QPainter& painter, const Piece& piece);
void paint_crossing(QPainter& painter, const Crossing& crossing);
Polygon outline_of(const Crossing& crossing);

}  // namespace terrain
