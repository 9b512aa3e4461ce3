#pragma once

#include "app/render/art/sketch.h"

/// Man-made cover.
namespace terrain::art {

void fences(Sketch& sketch);
void stone_walls(Sketch& sketch);
void barricades(Sketch& sketch);
void crates_and_barrels(Sketch& sketch);

}  // namespace terrain::art
