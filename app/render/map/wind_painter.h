#pragma once

#include <QPainter>
#include <array>
#include <optional>

#include "core/geometry/point.h"

namespace terrain {

/// One point of a compass rose about the origin, in two halves. It is widest at `waist` from the origin.
void paint_compass_point(QPainter& painter, Degrees way, double reach, double waist,
                         const std::array<QColor, 2>& halves, const QPen& edge);

/// A compass rose on a pale disc, all within `radius`. Its arrow spins as `settled` goes from 0 to 1, and
/// comes to rest pointing `towards`. With no direction yet, the arrow lies north and is faint. A map that has its own
/// north leaves out the letters.
void paint_wind(QPainter& painter, Point centre, double radius, std::optional<Degrees> towards, double settled,
                bool is_lettered = true);

}  // namespace terrain
