#pragma once

#include "app/render/art/sketch.h"

/// Fences, walls and hedges. Each runs along a line, which may bend or turn corners.
namespace terrain::art {

void rail_fence(Sketch& sketch, const Polyline& line, Inches thickness);
void bamboo_fence(Sketch& sketch, const Polyline& line, Inches thickness);
void thorn_fence(Sketch& sketch, const Polyline& line, Inches thickness);
void snow_fence(Sketch& sketch, const Polyline& line, Inches thickness);
void palisade(Sketch& sketch, const Polyline& line, Inches thickness);

void stone_wall(Sketch& sketch, const Polyline& line, Inches thickness);
void log_wall(Sketch& sketch, const Polyline& line, Inches thickness);
void mud_wall(Sketch& sketch, const Polyline& line, Inches thickness);
void snowy_wall(Sketch& sketch, const Polyline& line, Inches thickness);

void hedge(Sketch& sketch, const Polyline& line, Inches thickness);
/// A hedge with trees in it, on an earth bank.
void bocage(Sketch& sketch, const Polyline& line, Inches thickness);

}  // namespace terrain::art
