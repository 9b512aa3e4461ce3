#pragma once

#include <QPainter>

#include "app/render/ground/ground_style.h"
#include "app/render/ground/scenery.h"

namespace terrain {

/// The tufts, ripples, trees or waves of a part of the ground. Each depends only on its place, and none leaves the
/// table, or its own side of a shore.
void paint_ground_marks(QPainter& painter, const Scenery& scenery, const Box& part, const GroundStyle& style);

}  // namespace terrain
