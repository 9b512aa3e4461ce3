#pragma once

#include "app/render/art/sketch.h"

/// Each has its front on its top side.
namespace terrain::art {

void house(Sketch& sketch);
void hut(Sketch& sketch);
void warehouse(Sketch& sketch);
void church(Sketch& sketch);
void manor(Sketch& sketch);
void tower_fort(Sketch& sketch);

}  // namespace terrain::art
