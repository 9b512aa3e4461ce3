#include "app/render/art/illustrations.h"

#include <QImage>

#include "app/render/art/layers.h"
#include "core/base/find.h"

namespace terrain::art {
namespace {

const Illustration* find_illustration(std::string_view id) {
  static const Illustrations all = [] {
    Illustrations known;
    for (const Illustrations& more :
         {barriers_illustrations(), buildings_illustrations(), crossings_illustrations(), fields_illustrations(),
          forts_illustrations(), gardens_illustrations(), hills_illustrations(), houses_illustrations(),
          orchards_illustrations(), plants_illustrations(), river_tiles_illustrations(), rocks_and_sand_illustrations(),
          ruins_illustrations(), scatter_illustrations(), seaside_illustrations(), settlements_illustrations(),
          shores_illustrations(), waters_illustrations(), woods_illustrations()})
      known.insert(known.end(), more.begin(), more.end());
    return known;
  }();
  return find_in(all, id, &Illustration::id);
}

}  // namespace

bool can_illustrate(std::string_view id) { return find_illustration(id) != nullptr; }

void illustrate(QPainter& painter, std::string_view id, const Footprint& footprint, const Box& table) {
  static const Illustration unknown("", ground(palette::kEarth));
  const Illustration* found = find_illustration(id);
  Shadows shadows(footprint.placing(), table);
  // While shadows are cast, whatever is painted falls far off a picture of one pixel.
  constexpr double kFarOff = 1e5;
  QImage nothing(1, 1, QImage::Format_RGB32);
  QPainter nowhere(&nothing);
  nowhere.translate(kFarOff, kFarOff);
  for (const Pass pass : {Pass::Casting, Pass::Painting}) {
    Sketch sketch(pass == Pass::Casting ? nowhere : painter, footprint, shadows, pass);
    for (const Layer& paint : (found != nullptr ? *found : unknown).layers) paint(sketch);
  }
}

}  // namespace terrain::art
