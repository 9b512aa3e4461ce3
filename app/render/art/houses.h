#pragma once

#include "app/render/art/sketch.h"

/// The low house, the tall house and the large building of each region. Each has its front on its top side.
namespace terrain::art {

void cottage(Sketch& sketch);
void town_house(Sketch& sketch);
void farmhouse(Sketch& sketch);
void bamboo_hut(Sketch& sketch);
void stilt_house(Sketch& sketch);
void longhouse(Sketch& sketch);
void mud_brick_house(Sketch& sketch);
void tower_house(Sketch& sketch);
void caravanserai(Sketch& sketch);
void log_cabin(Sketch& sketch);
void timber_house(Sketch& sketch);
void great_barn(Sketch& sketch);

}  // namespace terrain::art
