#pragma once

#include "app/render/art/sketch.h"

/// Still water on land, and land at sea.
namespace terrain::art {

void lake(Sketch& sketch);
void pond(Sketch& sketch);
void island(Sketch& sketch);
void shoal(Sketch& sketch);
void sandbar(Sketch& sketch);
void sea_stack(Sketch& sketch);

}  // namespace terrain::art
