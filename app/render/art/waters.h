#pragma once

#include "app/render/art/sketch.h"

namespace terrain::art {

void shallow_water(Sketch& sketch);
void deep_water(Sketch& sketch);
void fast_water(Sketch& sketch);
/// Its water is on its top side, which is turned towards the river.
void rocky_shoreline(Sketch& sketch);

}  // namespace terrain::art
