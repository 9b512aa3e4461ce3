#include "app/render/art/illustrations.h"

#include <algorithm>

#include "app/render/art/boundaries.h"

namespace terrain::art {
namespace {

const Illustration* find_illustration(std::string_view id) {
  static const Illustrations all = [] {
    Illustrations known{{"europe-fence", nullptr, kRailFence}, {"europe-wall", nullptr, kStoneWall},
                        {"bocage", nullptr, kBocage},          {"jungle-fence", nullptr, kBambooFence},
                        {"jungle-wall", nullptr, kLogWall},    {"desert-fence", nullptr, kThornFence},
                        {"desert-wall", nullptr, kMudWall},    {"winter-fence", nullptr, kSnowFence},
                        {"winter-wall", nullptr, kSnowyWall}};
    for (const Illustrations& more :
         {barriers_illustrations(), buildings_illustrations(), crossings_illustrations(), fields_illustrations(),
          forts_illustrations(), gardens_illustrations(), hills_illustrations(), houses_illustrations(),
          orchards_illustrations(), plants_illustrations(), river_tiles_illustrations(), rocks_and_sand_illustrations(),
          ruins_illustrations(), scatter_illustrations(), settlements_illustrations(), shores_illustrations(),
          village_buildings_illustrations(), waters_illustrations(), woods_illustrations()})
      known.insert(known.end(), more.begin(), more.end());
    return known;
  }();
  const auto found = std::ranges::find(all, id, &Illustration::id);
  return found != all.end() ? &*found : nullptr;
}

}  // namespace

bool can_illustrate(std::string_view id) { return find_illustration(id) != nullptr; }

void illustrate(std::string_view id, Sketch sketch) {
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

}  // namespace terrain::art
