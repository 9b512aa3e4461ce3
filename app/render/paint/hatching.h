#pragma once

#include <QPainter>
#include <cstdint>
#include "core/geometry/polygon.h"

namespace terrain {

enum class Hatch : std::uint8_t {
  None,
  Rising,
  Falling,
  Dense,
  Crossed,
  Level,
  Upright,
  Mesh,
  Dots,
  Rings,
  Trees,
  Tufts,
  Waves,
  Rocks,
  Plusses,
  Contour,
  Contours,
  Slopes,
};

enum class Border : std::uint8_t { Fine, Heavy, Dashed, Dotted, Posts, Double, None };

/// How a kind of piece looks in the line style.
struct Marking {
  Hatch hatch = Hatch::None;
  Border border = Border::Fine;
};

/// What resources/hatchings.toml gives for a kind. One that is not there has upright lines.
Marking marking_of(std::string_view kind);

/// Inks a footprint. Lines and gaps grow with `unit`. The hatching is cut to the shape itself, as SVG has no clipping.
void paint_marking(QPainter& painter, const Polygon& shape, Marking marking, Inches unit);

}  // namespace terrain
