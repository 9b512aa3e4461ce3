#pragma once

#include "app/render/art/boundaries.h"

/// Which drawing goes with each type of piece and each kind of crossing.
namespace terrain::art {

/// How much wider a crossing's footprint is than the way across, and how much longer than the water is wide.
inline constexpr Inches kCrossingVerges = 0.2;
inline constexpr Inches kCrossingLandings = 1.6;

/// A drawing, a drawing with a boundary round it, or a boundary alone along a strip.
struct Illustration {
  std::string_view id;
  void (*paint)(Sketch&) = nullptr;
  Boundary boundary{};
};

using Illustrations = std::vector<Illustration>;

// Each of these is in the file of its name, beside the drawings that it lists.
Illustrations barriers_illustrations();
Illustrations buildings_illustrations();
Illustrations crossings_illustrations();
Illustrations fields_illustrations();
Illustrations forts_illustrations();
Illustrations gardens_illustrations();
Illustrations hills_illustrations();
Illustrations houses_illustrations();
Illustrations orchards_illustrations();
Illustrations plants_illustrations();
Illustrations river_tiles_illustrations();
Illustrations rocks_and_sand_illustrations();
Illustrations ruins_illustrations();
Illustrations scatter_illustrations();
Illustrations seaside_illustrations();
Illustrations settlements_illustrations();
Illustrations shores_illustrations();
Illustrations village_buildings_illustrations();
Illustrations waters_illustrations();
Illustrations woods_illustrations();

bool can_illustrate(std::string_view id);
/// An unknown id gets a patch of bare earth. No shadow leaves `table`.
void illustrate(QPainter& painter, std::string_view id, const Footprint& footprint, const Box& table);

}  // namespace terrain::art
