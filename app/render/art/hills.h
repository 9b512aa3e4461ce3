#pragma once

#include "app/render/art/sketch.h"

/// Gentle hills have smooth contours, and steep ones hachures or cliffs.
namespace terrain::art {

void hillock(Sketch& sketch);
void wooded_hill(Sketch& sketch);
void rocky_hill(Sketch& sketch);
void gentle_hill(Sketch& sketch);
void difficult_hill(Sketch& sketch);
void green_hill(Sketch& sketch);
void steep_hill(Sketch& sketch);
void grassy_knoll(Sketch& sketch);
void jungle_ridge(Sketch& sketch);
void dune(Sketch& sketch);
void rocky_outcrop(Sketch& sketch);
void snowy_rise(Sketch& sketch);
void icy_crag(Sketch& sketch);

}  // namespace terrain::art
