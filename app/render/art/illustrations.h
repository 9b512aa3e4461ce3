#pragma once

#include <string_view>

#include "app/render/art/sketch.h"

/// The drawing of each type of piece and each kind of crossing.
namespace terrain::art {

/// How much wider a crossing's footprint is than the way across, and how much longer than the water is wide.
inline constexpr Inches kCrossingVerges = 0.2;
inline constexpr Inches kCrossingLandings = 1.6;

bool can_illustrate(std::string_view id);
/// An unknown id gets a patch of bare earth. No shadow leaves `table`.
void illustrate(QPainter& painter, std::string_view id, const Footprint& footprint, const Box& table);

}  // namespace terrain::art
