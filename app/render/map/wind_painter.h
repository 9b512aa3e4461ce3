#pragma once

#include <QPainter>
#include <optional>

#include "core/geometry/point.h"

namespace terrain {

/// A compass rose on a pale disc, all within `radius`. Its arrow spins as `settled` goes from 0 to 1, and
/// comes to rest pointing `towards`. With no direction yet, the arrow lies north and is faint.
void paint_wind(QPainter& painter, Point centre, double radius, std::optional<Degrees> towards, double settled);
/// For a map that has its own north, and where the letters would be too small to read.
void paint_unlettered_wind(QPainter& painter, Point centre, double radius, std::optional<Degrees> towards,
                           double settled);

}  // namespace terrain
