#pragma once

#include "app/render/art/sketch.h"

/// What grows in a field. Each leaves a headland for the fence or wall that may go round it.
namespace terrain::art {

void ploughed_field(Sketch& sketch);
void wheat_field(Sketch& sketch);
void root_field(Sketch& sketch);
void pasture(Sketch& sketch);
void flooded_paddy(Sketch& sketch);
void green_paddy(Sketch& sketch);
void sugar_cane(Sketch& sketch);
void stony_ground(Sketch& sketch);
void millet_field(Sketch& sketch);
void irrigated_field(Sketch& sketch);
void snowdrift(Sketch& sketch);
void stubble_rows(Sketch& sketch);
void stubble_and_stacks(Sketch& sketch);
void open_field(Sketch& sketch);
void hay_field(Sketch& sketch);

}  // namespace terrain::art
