#pragma once

#include "app/render/art/sketch.h"

/// Which drawing goes with each type of piece and each kind of crossing.
namespace terrain::art {

bool can_illustrate(std::string_view id);
/// An unknown id gets a patch of bare earth.
void illustrate(std::string_view id, Sketch sketch);

}  // namespace terrain::art
