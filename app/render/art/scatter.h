#pragma once

#include "app/render/art/sketch.h"

/// Scatter terrain, an inch or two long.
namespace terrain::art {

void barrels(Sketch& sketch);
void crates(Sketch& sketch);
void ox_cart(Sketch& sketch);
void grave_boards(Sketch& sketch);
void crane(Sketch& sketch);
void boat_under_construction(Sketch& sketch);

}  // namespace terrain::art
