#pragma once

#include "app/render/art/sketch.h"

/// Roofless and breached.
namespace terrain::art {

void ruined_house(Sketch& sketch);
void ruined_temple(Sketch& sketch);
void mud_brick_ruin(Sketch& sketch);
void burnt_out_ruin(Sketch& sketch);
void ruined_fort(Sketch& sketch);

}  // namespace terrain::art
