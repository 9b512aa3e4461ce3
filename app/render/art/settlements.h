#pragma once

#include "app/render/art/sketch.h"

/// A street runs along each middle line, to meet any road that passes under the piece.
namespace terrain::art {

void village(Sketch& sketch);
void town(Sketch& sketch);

}  // namespace terrain::art
