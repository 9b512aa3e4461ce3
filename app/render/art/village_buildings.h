#pragma once

#include "app/render/art/sketch.h"

/// Each has its front on its top side.
namespace terrain::art {

void workshop(Sketch& sketch);
void shed(Sketch& sketch);
void hovel(Sketch& sketch);
void market(Sketch& sketch);
void watermill(Sketch& sketch);

}  // namespace terrain::art
