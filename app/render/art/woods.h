#pragma once

#include "app/render/art/sketch.h"

/// Woods, and the wild ground that goes with them.
namespace terrain::art {

void copse(Sketch& sketch);
void mangroves(Sketch& sketch);
void palm_grove(Sketch& sketch);
void pine_wood(Sketch& sketch);
void summer_wood(Sketch& sketch);
void swamp(Sketch& sketch);
void clearing(Sketch& sketch);
void mixed_wood(Sketch& sketch);
void dense_wood(Sketch& sketch);
void thick_jungle(Sketch& sketch);
void palm_oasis(Sketch& sketch);
void fir_wood(Sketch& sketch);
void rough_ground(Sketch& sketch);

}  // namespace terrain::art
