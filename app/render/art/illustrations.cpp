#include "app/render/art/illustrations.h"

#include <algorithm>
#include <array>

#include "app/render/art/barriers.h"
#include "app/render/art/boundaries.h"
#include "app/render/art/buildings.h"
#include "app/render/art/crossings.h"
#include "app/render/art/enclosure.h"
#include "app/render/art/fields.h"
#include "app/render/art/forts.h"
#include "app/render/art/gardens.h"
#include "app/render/art/hills.h"
#include "app/render/art/houses.h"
#include "app/render/art/orchards.h"
#include "app/render/art/plants.h"
#include "app/render/art/river_tiles.h"
#include "app/render/art/rocks_and_sand.h"
#include "app/render/art/ruins.h"
#include "app/render/art/scatter.h"
#include "app/render/art/settlements.h"
#include "app/render/art/shores.h"
#include "app/render/art/village_buildings.h"
#include "app/render/art/waters.h"
#include "app/render/art/woods.h"

namespace terrain::art {
namespace {

/// A drawing, a drawing with a boundary round it, or a boundary alone along a strip.
struct Illustration {
  std::string_view id;
  void (*paint)(Sketch&) = nullptr;
  Boundary boundary{};
};

constexpr Boundary kRailFence{rail_fence, 0.42};
constexpr Boundary kBambooFence{bamboo_fence, 0.45};
constexpr Boundary kThornFence{thorn_fence, 0.5};
constexpr Boundary kSnowFence{snow_fence, 0.45};
constexpr Boundary kStoneWall{stone_wall, 0.55};
constexpr Boundary kLogWall{log_wall, 0.55};
constexpr Boundary kMudWall{mud_wall, 0.55};
constexpr Boundary kSnowyWall{snowy_wall, 0.55};
constexpr Boundary kHedge{hedge, 0.7};
constexpr Boundary kBocage{bocage, 1.15};

constexpr std::array kIllustrations = std::to_array<Illustration>({
    // Crossings
    {"bridge-cover", wooden_bridge},
    {"bridge-hard-cover", stone_bridge},
    {"ford", ford},
    {"shallows", shallows},
    {"bridge", stone_bridge},

    // Blood & Plunder
    {"barricades", barricades},
    {"burning-area", burning_area},
    {"church", church},
    {"crates-and-barrels", crates_and_barrels},
    {"deep-water", deep_water},
    {"dense-jungle", dense_jungle},
    {"dense-tree-line", dense_tree_line},
    {"dense-undergrowth", dense_undergrowth},
    {"fallen-tree", fallen_tree},
    {"farm-fields", farm_fields},
    {"fast-water", fast_water},
    {"fences", fences},
    {"hill", hill},
    {"house", house},
    {"hut", hut},
    {"large-rocks", large_rocks},
    {"ledges", ledges},
    {"light-jungle", light_jungle},
    {"lone-tree", lone_tree},
    {"loose-sand", loose_sand},
    {"manor", manor},
    {"rocky-ground", rocky_ground},
    {"rocky-shoreline", rocky_shoreline},
    {"shallow-water", shallow_water},
    {"sparse-jungle", sparse_jungle},
    {"stone-walls", stone_walls},
    {"tall-grass", tall_grass},
    {"tower-fort", tower_fort},
    {"warehouse", warehouse},

    // Attacker's choice
    {"trees", copse},
    {"mangroves", mangroves},
    {"palms", palm_grove},
    {"pine-wood", pine_wood},
    {"summer-wood", summer_wood},
    {"swamp", swamp},
    {"wooded-hill", wooded_hill},
    {"rocky-hill", rocky_hill},
    {"hillock", hillock},
    {"lake", lake},
    {"pond", pond},
    {"clearing", clearing},
    {"workshop", workshop},
    {"shed", shed},
    {"hovel", hovel},
    {"market", market},
    {"ruined-fort", ruined_fort},
    {"fortified-line", fortified_line},
    {"gun-emplacement", gun_emplacement},
    {"palisade-fort", palisade_fort},
    {"walled-yard", cobbled_yard, kStoneWall},
    {"animal-pen", animal_pen, kRailFence},
    {"barrels", barrels},
    {"crates", crates},
    {"ox-cart", ox_cart},
    {"grave-boards", grave_boards},
    {"crane", crane},
    {"boat-under-construction", boat_under_construction},
    {"river-bend", river_bend},
    {"river-fork", river_fork},
    {"river-ford", river_ford},
    {"river-island", river_island},

    // Bolt Action: europe
    {"europe-rough-field", ploughed_field},
    {"europe-fenced-field", wheat_field, kRailFence},
    {"europe-walled-field", root_field, kStoneWall},
    {"europe-fenced-orchard", apple_orchard, kRailFence},
    {"europe-walled-orchard", pear_orchard, kStoneWall},
    {"europe-dense-wood", dense_wood},
    {"europe-gentle-hill", green_hill},
    {"europe-steep-hill", steep_hill},
    {"europe-ruin", ruined_house},
    {"europe-house", cottage},
    {"europe-tall-house", town_house},
    {"europe-large-building", farmhouse},
    {"europe-fenced-garden", kitchen_garden, kRailFence},
    {"europe-walled-garden", flower_garden, kStoneWall},
    {"europe-fence", nullptr, kRailFence},
    {"europe-wall", nullptr, kStoneWall},
    {"bocage-field", pasture, kBocage},
    {"bocage", nullptr, kBocage},

    // Bolt Action: jungle
    {"jungle-rough-field", flooded_paddy},
    {"jungle-fenced-field", sugar_cane, kBambooFence},
    {"jungle-walled-field", green_paddy, kLogWall},
    {"jungle-fenced-orchard", banana_grove, kBambooFence},
    {"jungle-walled-orchard", coconut_plantation, kLogWall},
    {"jungle-dense-wood", thick_jungle},
    {"jungle-gentle-hill", grassy_knoll},
    {"jungle-steep-hill", jungle_ridge},
    {"jungle-ruin", ruined_temple},
    {"jungle-house", bamboo_hut},
    {"jungle-tall-house", stilt_house},
    {"jungle-large-building", longhouse},
    {"jungle-fenced-garden", taro_plot, kBambooFence},
    {"jungle-walled-garden", melon_plot, kLogWall},
    {"jungle-fence", nullptr, kBambooFence},
    {"jungle-wall", nullptr, kLogWall},

    // Bolt Action: desert
    {"desert-rough-field", stony_ground},
    {"desert-fenced-field", millet_field, kThornFence},
    {"desert-walled-field", irrigated_field, kMudWall},
    {"desert-fenced-orchard", olive_grove, kThornFence},
    {"desert-walled-orchard", date_grove, kMudWall},
    {"desert-dense-wood", palm_oasis},
    {"desert-gentle-hill", dune},
    {"desert-steep-hill", rocky_outcrop},
    {"desert-ruin", mud_brick_ruin},
    {"desert-house", mud_brick_house},
    {"desert-tall-house", tower_house},
    {"desert-large-building", caravanserai},
    {"desert-fenced-garden", goat_pen, kThornFence},
    {"desert-walled-garden", courtyard, kMudWall},
    {"desert-fence", nullptr, kThornFence},
    {"desert-wall", nullptr, kMudWall},

    // Bolt Action: winter
    {"winter-rough-field", snowdrift},
    {"winter-fenced-field", stubble_rows, kSnowFence},
    {"winter-walled-field", stubble_and_stacks, kSnowyWall},
    {"winter-fenced-orchard", bare_orchard, kSnowFence},
    {"winter-walled-orchard", frosted_orchard, kSnowyWall},
    {"winter-dense-wood", fir_wood},
    {"winter-gentle-hill", snowy_rise},
    {"winter-steep-hill", icy_crag},
    {"winter-ruin", burnt_out_ruin},
    {"winter-house", log_cabin},
    {"winter-tall-house", timber_house},
    {"winter-large-building", great_barn},
    {"winter-fenced-garden", wood_yard, kSnowFence},
    {"winter-walled-garden", garth, kSnowyWall},
    {"winter-fence", nullptr, kSnowFence},
    {"winter-wall", nullptr, kSnowyWall},

    // Terrain cards
    {"gentle-hill", gentle_hill},
    {"difficult-hill", difficult_hill},
    {"wood", mixed_wood},
    {"rough-ground", rough_ground},
    {"field", open_field},
    {"enclosed-field", hay_field, kHedge},
    {"watermill", watermill},
    {"village", village},
    {"town", town},

    // Age of sail
    {"island", island},
    {"shoal", shoal},
    {"sandbar", sandbar},
    // For looks
    {"lone-palm", lone_palm},
    {"sea-stack", sea_stack},
});

}  // namespace

bool can_illustrate(std::string_view id) {
  return std::ranges::find(kIllustrations, id, &Illustration::id) != kIllustrations.end();
}

void illustrate(std::string_view id, Sketch sketch) {
  const auto* const found = std::ranges::find(kIllustrations, id, &Illustration::id);
  if (found == kIllustrations.end()) {
    sketch.area(palette::kEarth);
  } else if (found->paint == nullptr) {
    follow_strip(sketch, found->boundary);
  } else {
    found->paint(sketch);
    if (found->boundary.paint != nullptr) enclose(sketch, found->boundary);
  }
}

}  // namespace terrain::art
