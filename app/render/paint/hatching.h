#pragma once

#include <QPainter>
#include "core/board/piece.h"
#include "core/geometry/polygon.h"

namespace terrain {

/// What resources/hatchings.toml gives for a kind. One that is not there has upright lines.
Marking marking_of(std::string_view kind);
inline Marking marking_of(const Piece& piece) { return piece.marking ? *piece.marking : marking_of(piece.kind); }

/// Inks a footprint. Lines and gaps grow with `unit`. The hatching is cut to the shape itself, as SVG has no clipping.
void paint_marking(QPainter& painter, const Polygon& shape, Marking marking, Inches unit);

}  // namespace terrain
