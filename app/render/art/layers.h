#pragma once

#include <functional>
#include <string_view>
#include <type_traits>

#include "app/render/art/boundaries.h"
#include "app/render/art/motifs.h"
#include "app/render/art/relief.h"
#include "app/render/art/roofs.h"
#include "app/render/art/trees.h"

/// An illustration is a list of layers. A layer is any function of a sketch, a boundary, or one that is made here from
/// values. Distances in those values are in units of `plant_size`.
namespace terrain::art {

using Layer = std::function<void(Sketch&)>;

struct Illustration {
  template <typename... Layers>
  Illustration(std::string_view its_id, Layers... its_layers) : id(its_id), layers{std::move(its_layers)...} {}

  std::string_view id;
  /// From the ground up.
  std::vector<Layer> layers;
};
using Illustrations = std::vector<Illustration>;

// Each of these is in the file of its name.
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
Illustrations waters_illustrations();
Illustrations woods_illustrations();

/// Calls `paint` with these values.
template <typename... Values>
Layer layer(void (*paint)(Sketch&, Values...), std::type_identity_t<Values>... values) {
  return [=](Sketch& sketch) { paint(sketch, values...); };
}

inline Layer ground(const QColor& colour) {
  return [colour](Sketch& sketch) { sketch.area(colour); };
}

/// Where things stand, and the unit that their size is given in.
struct Planting {
  Places places;
  Inches unit = 1;
};
using Pattern = std::function<Planting(Sketch&)>;

/// As `Sketch::scatter` and `Sketch::cover` give them.
Pattern scattered(double spacing, double margin);
Pattern all_over(double spacing, double margin);
/// Scattered between the outline and this share of the way to the middle.
Pattern on_slopes(double spacing, double up_to);
/// One in the middle. Its unit is the piece's breadth.
inline Planting alone(Sketch& sketch) { return {{sketch.box().centre()}, sketch.breadth()}; }

/// Trees, plants or stones of this size, in a pattern.
template <typename Look>
Layer many(void (*motif)(Sketch&, const Places&, Inches, const Look&), const Pattern& pattern, double size,
           const std::type_identity_t<Look>& look) {
  return [=](Sketch& sketch) {
    const Planting planting = pattern(sketch);
    motif(sketch, planting.places, size * planting.unit, look);
  };
}

}  // namespace terrain::art
