#pragma once

#include "app/render/art/sketch.h"

namespace terrain::art {

void large_rocks(Sketch& sketch);
void ledges(Sketch& sketch);
void rocky_ground(Sketch& sketch);
void loose_sand(Sketch& sketch);
void burning_area(Sketch& sketch);
void hill(Sketch& sketch);

}  // namespace terrain::art
