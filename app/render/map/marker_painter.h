#pragma once

#include <QPainter>
#include "app/render/paint/style.h"
#include "core/board/board.h"

namespace terrain {

/// Deployment zones and objectives, in inches from the land's top left corner.

/// The zones' tints and inner edges, which lie under the terrain.
void paint_zones(QPainter& painter, const Board& board, Style style);
void paint_objective(QPainter& painter, const Box& box, Style style);
Box objective_box(const Board& board, const Objective& objective);
/// A padlock.
void paint_lock(QPainter& painter, const Box& box);

}  // namespace terrain
