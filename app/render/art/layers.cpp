#include "app/render/art/layers.h"

namespace terrain::art {

Pattern scattered(double spacing, double margin) {
  return [=](Sketch& sketch) {
    const double size = plant_size(sketch);
    return Planting{sketch.scatter(spacing * size, margin * size), size};
  };
}

Pattern all_over(double spacing, double margin) {
  return [=](Sketch& sketch) {
    const double size = plant_size(sketch);
    return Planting{sketch.cover(spacing * size, margin * size), size};
  };
}

Pattern on_slopes(double spacing, double up_to) {
  return [=](Sketch& sketch) {
    Planting planting = scattered(spacing, 0.55)(sketch);
    const Polygon summit = sketch.ring(up_to * sketch.inradius());
    std::erase_if(planting.places, [&summit](Point at) { return inside(summit, at); });
    return planting;
  };
}

}  // namespace terrain::art
