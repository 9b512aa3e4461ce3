#pragma once

#include "app/render/art/sketch.h"

/// Small plots, with room round them for a fence or a wall.
namespace terrain::art {

void kitchen_garden(Sketch& sketch);
void flower_garden(Sketch& sketch);
void taro_plot(Sketch& sketch);
void melon_plot(Sketch& sketch);
void goat_pen(Sketch& sketch);
void animal_pen(Sketch& sketch);
void courtyard(Sketch& sketch);
void wood_yard(Sketch& sketch);
void garth(Sketch& sketch);
void cobbled_yard(Sketch& sketch);

}  // namespace terrain::art
