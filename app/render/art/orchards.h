#pragma once

#include "app/render/art/sketch.h"

/// Trees in rows, with room round them for a fence or a wall.
namespace terrain::art {

void apple_orchard(Sketch& sketch);
void pear_orchard(Sketch& sketch);
void banana_grove(Sketch& sketch);
void coconut_plantation(Sketch& sketch);
void olive_grove(Sketch& sketch);
void date_grove(Sketch& sketch);
void bare_orchard(Sketch& sketch);
void frosted_orchard(Sketch& sketch);

}  // namespace terrain::art
