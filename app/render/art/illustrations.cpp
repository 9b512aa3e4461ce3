#include "app/render/art/illustrations.h"

#include <QImage>
#include <algorithm>

namespace terrain::art {
namespace {

const Illustration* find_illustration(std::string_view id) {
  static const Illustrations all = [] {
    Illustrations known{{"europe-fence", nullptr, kRailFence}, {"europe-wall", nullptr, kStoneWall},
                        {"bocage", nullptr, kBocage},          {"jungle-fence", nullptr, kBambooFence},
                        {"jungle-wall", nullptr, kLogWall},    {"desert-fence", nullptr, kThornFence},
                        {"desert-wall", nullptr, kMudWall},    {"winter-fence", nullptr, kSnowFence},
                        {"winter-wall", nullptr, kSnowyWall},  {"hedge", nullptr, kHawthornHedge}};
    for (const Illustrations& more :
         {barriers_illustrations(),    buildings_illustrations(),   crossings_illustrations(),
          fields_illustrations(),      forts_illustrations(),       gardens_illustrations(),
          hills_illustrations(),       houses_illustrations(),      orchards_illustrations(),
          plants_illustrations(),      river_tiles_illustrations(), rocks_and_sand_illustrations(),
          ruins_illustrations(),       scatter_illustrations(),     seaside_illustrations(),
          settlements_illustrations(), shores_illustrations(),      village_buildings_illustrations(),
          waters_illustrations(),      woods_illustrations()})
      known.insert(known.end(), more.begin(), more.end());
    return known;
  }();
  const auto found = std::ranges::find(all, id, &Illustration::id);
  return found != all.end() ? &*found : nullptr;
}

void draw_illustration(std::string_view id, Sketch& sketch) {
  const Illustration* found = find_illustration(id);
  if (found == nullptr) {
    sketch.area(palette::kEarth);
  } else if (found->paint == nullptr) {
    follow_strip(sketch, found->boundary);
  } else {
    found->paint(sketch);
    if (found->boundary.paint != nullptr) enclose(sketch, found->boundary);
  }
}

}  // namespace

bool can_illustrate(std::string_view id) { return find_illustration(id) != nullptr; }

void illustrate(QPainter& painter, std::string_view id, const Footprint& footprint, const Box& table) {
  Shadows shadows(footprint.placing(), table);
  // While shadows are cast, whatever is painted falls far off a picture of one pixel.
  constexpr double kFarOff = 1e5;
  QImage nothing(1, 1, QImage::Format_RGB32);
  QPainter nowhere(&nothing);
  nowhere.translate(kFarOff, kFarOff);
  for (const Pass pass : {Pass::Casting, Pass::Painting}) {
    Sketch sketch(pass == Pass::Casting ? nowhere : painter, footprint, shadows, pass);
    draw_illustration(id, sketch);
  }
}

}  // namespace terrain::art
