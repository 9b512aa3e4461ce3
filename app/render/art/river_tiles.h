#pragma once

#include "app/render/art/sketch.h"

/// Square tiles of river.
namespace terrain::art {

void river_bend(Sketch& sketch);
void river_fork(Sketch& sketch);
void river_ford(Sketch& sketch);
void river_island(Sketch& sketch);

}  // namespace terrain::art
