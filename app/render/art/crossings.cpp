#include "app/render/art/illustrations.h"
#include "app/render/art/layers.h"

namespace terrain::art {
namespace {

Inches span_of(const Sketch& sketch) { return sketch.box().height() - kCrossingLandings; }

/// How many stones lie on each side of the middle one, in a row across the water.
int stones_each_way(const Sketch& sketch) { return std::clamp(static_cast<int>(span_of(sketch) / 1.25), 0, 40); }

void wooden_bridge(Sketch& sketch) {
  const Box deck = sketch.box();
  const int planks = steps_in(deck.height(), 0.383, 80);
  sketch.shadow(box_path(deck), 0.13);
  for (int each = 0; each < planks; ++each) {
    const Point middle{sketch.vary(-0.04, 0.04), deck.top + (deck.height() * (each + 0.5) / planks)};
    sketch.draw(oblong(middle, deck.width() - 0.1, deck.height() / planks), sketch.varied(palette::kWood.lighter(110)),
                palette::kDarkWood);
  }
  for (const Inches x : {deck.left + 0.2, deck.right - 0.2}) {
    sketch.solid(oblong({x, 0}, 0.2, deck.height()), palette::kDarkWood.lighter(120), 0.14);
    for (const double share : {-0.47, -0.16, 0.16, 0.47}) {
      sketch.draw(circle_path({x, deck.height() * share}, 0.18), palette::kDarkWood);
    }
  }
}

void stone_bridge(Sketch& sketch) {
  const Box deck = sketch.box();
  const QColor paving{0xD2, 0xCB, 0xB8};
  sketch.shadow(box_path(deck), 0.15);
  sketch.draw(box_path(deck), paving, paving.darker(150));
  for (const Point at : sketch.scatter(0.42, 0.22)) {
    sketch.draw(box_path(Box{-0.2, -0.14, 0.2, 0.14}.moved(at), 0.1), sketch.varied(paving, 6), paving.darker(122));
  }
  // A narrow bridge has slimmer parapets, to leave room for its road.
  const double size = std::min(1.0, deck.width() / 3.2);
  const Inches parapet = 0.48 * size;
  for (const Inches x : {deck.left + (parapet / 2), deck.right - (parapet / 2)}) {
    sketch.shadow(oblong({x, 0}, parapet, deck.height()), 0.16);
    masonry(sketch, {x, deck.top}, {x, deck.bottom}, parapet, 0.65 * size);
    for (const Inches y : {deck.top + (0.2 * size), deck.bottom - (0.2 * size)}) {
      sketch.draw(oblong({x, y}, 0.6 * size, 0.6 * size), palette::kStone.lighter(118));
    }
  }
}

void ford(Sketch& sketch) {
  const Inches half = sketch.box().width() / 2;
  const Inches reach = (span_of(sketch) / 2) + 0.1;
  const double wide = half / 1.6;
  const int stones = stones_each_way(sketch);
  const Box bed{-half + 0.2, -reach + 0.05, half - 0.2, reach - 0.05};
  // The road's bed shows through the water, most of all by the banks.
  const QColor gravel = palette::mixed(palette::kShallowWater, palette::kRoad, 0.5);
  for (const double spread : {0.5, 0.25, 0.0})
    sketch.fill(box_path({bed.left - (spread * wide), bed.top, bed.right + (spread * wide), bed.bottom}, 0.3),
                palette::faded(gravel, 0.36));
  for (const Inches x : {-0.5 * wide, 0.5 * wide})
    sketch.line({x, bed.top}, {x, bed.bottom}, palette::faded(palette::kRut, 0.3), 0.2 * wide);
  for (const Inches y : stones > 0 ? std::vector{-0.7, 0.1, 0.8} : std::vector{0.0}) {
    ripple(sketch, {sketch.vary(-0.3, 0.3) * wide, y * reach / 1.6}, 0.7 * wide, palette::kFoam);
  }
  for (const Inches x : {bed.left, bed.right}) {
    for (int stone = -stones; stone <= stones; ++stone) {
      rocks(sketch, {{x + sketch.vary(-0.08, 0.08), stone * 0.58}}, 0.21, palette::kStone);
    }
  }
}

void shallows(Sketch& sketch) {
  const Inches half = sketch.box().width() / 2;
  const Inches reach = (span_of(sketch) / 2) + 0.1;
  const int stones = stones_each_way(sketch);
  // A bank with a waist.
  const QPainterPath bank =
      smooth_path(Polygon{{-1, -1}, {0, -1}, {1, -1}, {0.7, 0}, {1, 1}, {0, 1}, {-1, 1}, {-0.7, 0}});
  const auto bar = [&bank](Inches along, Inches across) { return QTransform::fromScale(along, across).map(bank); };
  for (const double share : {1.1, 0.95, 0.8})
    sketch.fill(bar(half * share, reach * 0.92), palette::faded(palette::kShallowWater, 0.45));
  for (const double share : {0.62, 0.45})
    sketch.fill(bar(half * share, reach * 0.96), palette::faded(palette::kSand, 0.4));
  for (int stone = -stones; stone <= stones; ++stone) {
    const Point at{(stone % 2 == 0 ? -0.2 : 0.2) + sketch.vary(-0.06, 0.06), stone * 0.6};
    sketch.fill(circle_path(at, 0.33), palette::faded(palette::kFoam, 0.45));
    rock(sketch, at, sketch.vary(0.22, 0.3));
  }
  for (const Point at : {Point{-1.05, -0.55}, Point{1.05, 0.55}}) {
    ripple(sketch, {at.x * half / 1.6, at.y * reach / 1.6}, 0.55, palette::kFoam);
  }
}

}  // namespace

/// Each is drawn with the way across the water running from bottom to top.
Illustrations crossings_illustrations() {
  return {{"bridge-cover", wooden_bridge},
          {"bridge-hard-cover", stone_bridge},
          {"ford", ford},
          {"shallows", shallows},
          {"bridge", stone_bridge}};
}

}  // namespace terrain::art
