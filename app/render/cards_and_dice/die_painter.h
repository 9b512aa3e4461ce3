#pragma once

#include <QPainter>

#include "core/geometry/point.h"

namespace terrain {

/// A cube with pips for 6 sides, and otherwise a ten-sided die. It tumbles as `moved_to_free_space` goes from 0 to 1,
/// and then shows `roll`, or a question mark for 0.
void paint_die(QPainter& painter, Point centre, double radius, int sides, int roll, double settled);

}  // namespace terrain
