#pragma once

#include "app/render/art/sketch.h"

namespace terrain::art {

void tall_grass(Sketch& sketch);
void sparse_jungle(Sketch& sketch);
void light_jungle(Sketch& sketch);
void dense_jungle(Sketch& sketch);
void dense_undergrowth(Sketch& sketch);
void lone_tree(Sketch& sketch);
void fallen_tree(Sketch& sketch);
void dense_tree_line(Sketch& sketch);
void farm_fields(Sketch& sketch);
void lone_palm(Sketch& sketch);

}  // namespace terrain::art
