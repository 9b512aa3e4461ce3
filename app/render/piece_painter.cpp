#include "app/render/piece_painter.h"

#include <algorithm>
#include <array>

#include "app/render/art/buildings.h"
#include "app/render/art/crossings.h"
#include "app/render/art/land.h"
#include "app/render/art/plants.h"
#include "app/render/art/waters.h"
#include "app/render/art/works.h"

namespace terrain {
namespace {

struct Illustration {
  std::string_view id;
  void (*paint)(art::Sketch&);
};

constexpr std::array kIllustrations{
    Illustration{"barricades", art::barricades},
    Illustration{"bridge-cover", art::wooden_bridge},
    Illustration{"bridge-hard-cover", art::stone_bridge},
    Illustration{"burning-area", art::burning_area},
    Illustration{"church", art::church},
    Illustration{"crates-and-barrels", art::crates_and_barrels},
    Illustration{"deep-water", art::deep_water},
    Illustration{"dense-jungle", art::dense_jungle},
    Illustration{"dense-tree-line", art::dense_tree_line},
    Illustration{"dense-undergrowth", art::dense_undergrowth},
    Illustration{"fallen-tree", art::fallen_tree},
    Illustration{"farm-fields", art::farm_fields},
    Illustration{"fast-water", art::fast_water},
    Illustration{"fences", art::fences},
    Illustration{"ford", art::ford},
    Illustration{"hill", art::hill},
    Illustration{"house", art::house},
    Illustration{"hut", art::hut},
    Illustration{"large-rocks", art::large_rocks},
    Illustration{"ledges", art::ledges},
    Illustration{"light-jungle", art::light_jungle},
    Illustration{"lone-tree", art::lone_tree},
    Illustration{"loose-sand", art::loose_sand},
    Illustration{"manor", art::manor},
    Illustration{"rocky-ground", art::rocky_ground},
    Illustration{"rocky-shoreline", art::rocky_shoreline},
    Illustration{"shallow-water", art::shallow_water},
    Illustration{"shallows", art::shallows},
    Illustration{"sparse-jungle", art::sparse_jungle},
    Illustration{"stone-walls", art::stone_walls},
    Illustration{"tall-grass", art::tall_grass},
    Illustration{"tower-fort", art::tower_fort},
    Illustration{"warehouse", art::warehouse},
};

constexpr Inches kCrossingWidth = 3.2;
constexpr Inches kCrossingLength = 4.6;

void illustrate(std::string_view id, art::Sketch sketch) {
  const auto* const found = std::ranges::find(kIllustrations, id, &Illustration::id);
  if (found == kIllustrations.end()) {
    sketch.area(ink::kEarth);
  } else {
    found->paint(sketch);
  }
}

/// An arrowhead on the wall, pointing the way that the entrance faces.
void paint_entrance(QPainter& painter, const Piece& piece, Degrees faces) {
  const Point out = heading(faces);
  const Polygon& walls = *piece.outline;
  Point door = piece.centre;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const Point far = piece.centre + out * (piece.width + piece.depth);
    door = intersection(piece.centre, far, walls[i], walls[(i + 1) % walls.size()]).value_or(door);
  }
  const Point side = heading(faces + 90) * 0.48;
  const QPainterPath mark = polygon_path(Polygon{door - out * 0.1 - side, door + out * 0.58, door - out * 0.1 + side});
  painter.strokePath(mark, round_pen(ink::kHalo, 0.2));
  painter.fillPath(mark, ink::kLettering);
}

}  // namespace

bool has_illustration(std::string_view sort_or_crossing_kind) {
  return std::ranges::find(kIllustrations, sort_or_crossing_kind, &Illustration::id) != kIllustrations.end();
}

void paint_piece(QPainter& painter, const Piece& piece) {
  Polygon unturned = turned(moved(*piece.outline, piece.centre * -1), -piece.turn);
  // Rounding leaves a straight side a hair out of true, so the size is taken from the piece and not from its outline.
  const Box rough = bounds(unturned);
  for (Point& point : unturned) {
    point = {(point.x - rough.centre().x) * piece.width / std::max(rough.width(), 0.01),
             (point.y - rough.centre().y) * piece.depth / std::max(rough.height(), 0.01)};
  }
  illustrate(piece.sort, {painter, piece.centre, piece.turn, piece.look, std::move(unturned)});
  if (piece.entrance) paint_entrance(painter, piece, piece.entrance->faces);
  if (piece.crowded) stroke_dashed(painter, polygon_path(*piece.outline), {ink::kBad, 0.14, 0.4, 0.3});
}

void paint_crossing(QPainter& painter, const Crossing& crossing) {
  const auto look = static_cast<LookSeed>(std::abs(crossing.centre.x * 100));
  illustrate(crossing.kind,
             {painter, crossing.centre, crossing.direction, look, art::plank({}, kCrossingWidth, kCrossingLength)});
}

Polygon outline_of(const Crossing& crossing) {
  return art::plank(crossing.centre, kCrossingWidth, kCrossingLength, crossing.direction);
}

}  // namespace terrain
