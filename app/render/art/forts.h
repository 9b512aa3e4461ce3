#pragma once

#include "app/render/art/sketch.h"

/// Each faces its top side.
namespace terrain::art {

void fortified_line(Sketch& sketch);
void gun_emplacement(Sketch& sketch);
void palisade_fort(Sketch& sketch);

}  // namespace terrain::art
