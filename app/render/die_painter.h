#pragma once

#include <QPainter>

#include "core/board/point.h"

namespace terrain {

/// A ten-sided die. It tumbles as `settled` goes from 0 to 1, and then shows `roll`, or a question mark for 0.
void paint_d10(QPainter& painter, Point centre, double radius, int roll, double settled);

}  // namespace terrain
