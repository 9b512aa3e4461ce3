#pragma once

#include "app/render/art/sketch.h"

/// Each is drawn with the way across the water running from bottom to top.
namespace terrain::art {

void wooden_bridge(Sketch& sketch);
void stone_bridge(Sketch& sketch);
void ford(Sketch& sketch);
void shallows(Sketch& sketch);

}  // namespace terrain::art
