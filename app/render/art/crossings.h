#pragma once

#include "app/render/art/sketch.h"

/// Each is drawn with the way across the water running from bottom to top.
namespace terrain::art {

/// How much wider a crossing's footprint is than the way across, and how much longer than the water is wide.
inline constexpr Inches kCrossingVerges = 0.2;
inline constexpr Inches kCrossingLandings = 1.6;

void wooden_bridge(Sketch& sketch);
void stone_bridge(Sketch& sketch);
void ford(Sketch& sketch);
void shallows(Sketch& sketch);

}  // namespace terrain::art
