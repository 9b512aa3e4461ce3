#pragma once

#include <cstdint>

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

enum class Edging : std::uint8_t { Fine, Heavy, Dashed, Dotted, Posts, Double, None };

/// How a kind of piece looks in the line style.
struct Marking {
  Hatch hatch = Hatch::None;
  Edging border = Edging::Fine;

  friend bool operator==(Marking, Marking) = default;
};

}  // namespace terrain
