#include "app/render/art/layers.h"

namespace terrain::art {
namespace {

/// Clumps of reeds along some stretches of the shore.
void reed_beds(Sketch& sketch) {
  const Polygon shore = sketch.ring(0.25);
  const auto start = static_cast<std::size_t>(sketch.pick(0, 10));
  Places reeds;
  for (std::size_t corner = 0; corner < shore.size(); ++corner) {
    if ((corner + start) % 11 > 3) continue;
    for (const double share : {0.0, 0.5})
      reeds.push_back(between(shore[corner], shore[(corner + 1) % shore.size()], share) * sketch.vary(0.92, 1.03));
  }
  rosettes(sketch, reeds, 0.42 * sketch.detail(), {0x68, 0x9C, 0x3C}, 10);
}

void ripples(Sketch& sketch, Inches spacing) {
  const double size = sketch.detail();
  for (const Point at : sketch.scatter(spacing * size, 1.0 * size))
    ripple(sketch, at, sketch.vary(0.6, 1.1) * size, palette::faded(palette::kFoam, 0.45));
}

void shallow_water(Sketch& sketch) {
  const double size = sketch.detail();
  still_water(sketch, {0x84, 0xCE, 0xC0});
  blotches(sketch, sketch.scatter(2.1 * size, 1.2 * size), 1.6 * size, palette::faded(palette::kSand, 0.14));
  sketch.fill(discs(sketch.scatter(1.1 * size, 0.6 * size), 0.07 * size), palette::faded(palette::kWaterEdge, 0.6));
  ripples(sketch, 1.8);
  reed_beds(sketch);
}

void fast_water(Sketch& sketch) {
  const double size = sketch.detail();
  still_water(sketch, {0x36, 0xA3, 0xB0});
  for (const Point at : sketch.scatter(0.6 * size, 0.65 * size)) {
    const Inches reach = sketch.vary(0.3, 0.62) * size;
    QPainterPath streak(to_qt(at - Point{reach, 0}));
    streak.cubicTo(to_qt(at + Point{-reach * 0.3, -0.14}), to_qt(at + Point{reach * 0.3, 0.14}),
                   to_qt(at + Point{reach, 0}));
    const QColor foam = palette::faded(palette::kFoam, sketch.vary(0.4, 0.9));
    sketch.stroke(streak, foam, kLineWidth * sketch.vary(0.8, 2));
  }
  for (const Point at : sketch.scatter(2.0 * size, 0.85 * size)) {
    const Inches radius = sketch.vary(0.22, 0.4) * size;
    sketch.fill(smooth_path(Polygon{at + Point{-radius * 2.2, 0}, at + Point{0, -radius * 1.9},
                                    at + Point{radius * 5, 0}, at + Point{0, radius * 1.9}}),
                palette::faded(palette::kFoam, 0.8));
    rock(sketch, at, radius, palette::kStone.darker(125));
  }
}

/// Its water is on its top side, which is turned towards the river.
void rocky_shoreline(Sketch& sketch) {
  const double size = sketch.detail();
  sketch.fill(sketch.patch(), {0xD4, 0xC6, 0x9C});
  for (int depth = 0; depth < 4; ++depth) {
    Polygon water = sketch.ring((0.14 * depth) - 0.04);
    for (Point& point : water)
      point.y = std::min(point.y, (0.2 - (0.3 * depth) + (0.25 * std::sin(point.x * 1.5))) * size);
    sketch.fill(smooth_path(water), palette::mixed(palette::kShallowWater, palette::kWater, 0.1 + (depth / 5.0)));
  }
  sketch.stroke(sketch.patch(), palette::faded(palette::kWaterEdge, 0.45), kLineWidth * 0.7);
  Places stones = sketch.scatter(0.48 * size, 0.2);
  std::erase_if(stones, [](Point at) { return at.y < 0; });
  shingle(sketch, stones, 0.11 * size, palette::kStone);
  for (const Point at : sketch.scatter(1.0 * size, 0.5 * size)) {
    const Inches radius = sketch.vary(0.35, 0.8) * size / (1 + (0.35 * std::abs(at.y)));
    if (at.y < 0) ripple(sketch, at - Point{0, radius * 1.1}, radius * 2.4, palette::faded(palette::kFoam, 0.8));
    rock(sketch, at, radius, palette::kStone.darker(108));
  }
}

void pond(Sketch& sketch) {
  const double size = sketch.detail();
  still_water(sketch, {0x44, 0x94, 0x8C});
  const Places lilies = sketch.scatter(1.3 * size, 0.9 * size);
  QPainterPath pads;
  for (const Point at : lilies) {
    pads.moveTo(to_qt(at));
    const Box pad = Box{}.grown(sketch.vary(0.16, 0.3) * size).moved(at);
    pads.arcTo(to_qt(pad), sketch.vary(0, 360), 320);
    pads.closeSubpath();
  }
  sketch.draw_fine(pads, {0x70, 0xAC, 0x4C});
  for (std::size_t lily = 0; lily < lilies.size(); lily += 3)
    sketch.fill(star(lilies[lily], 0.14 * size, 6, 0.55, 0), {0xFA, 0xD8, 0xE0});
  reed_beds(sketch);
}

/// A long, ragged shore about the origin.
Polygon bog_pool(Sketch& sketch, Inches reach) {
  constexpr int kCorners = 16;
  const Degrees start = sketch.vary(0, 360);
  Polygon shore;
  for (int corner = 0; corner < kCorners; ++corner) {
    const Point out = heading(start + (corner * 360.0 / kCorners)) * (reach * sketch.vary(0.62, 1.15));
    shore.push_back({out.x * 1.3, out.y * 0.85});
  }
  return turned(shore, sketch.vary(0, 180));
}

void marsh(Sketch& sketch) {
  const double size = plant_size(sketch);
  const QColor water{0x64, 0x9C, 0xA4};
  shaded_ground(sketch, 1.2 * size, {0x98, 0xA0, 0x58}, {0x74, 0x84, 0x48});
  for (const QColor& moss : {QColor(0xB0, 0x88, 0x4C), QColor(0xB0, 0xC4, 0x5C)})
    blotches(sketch, sketch.scatter(1.5 * size, 0.9 * size), 1.7 * size, palette::faded(moss, 0.28));
  QPainterPath pools = heap();
  QPainterPath deeps = heap();
  Places reeds;
  const Places middles = sketch.cover(2.7 * size, 1.65 * size);
  for (const Point middle : middles) {
    const Inches room = distance(middle, nearest_on_line(sketch.outline(), middle));
    const Polygon shore = bog_pool(sketch, std::min(sketch.vary(0.8, 1.15) * size, 0.62 * room));
    pools.addPath(smooth_path(moved(shore, middle)));
    deeps.addPath(QTransform::fromTranslate(middle.x, middle.y).scale(0.66, 0.66).map(smooth_path(shore)));
    for (std::size_t corner = 0; corner < 6; corner += 2)
      reeds.push_back(middle + shore[corner] * sketch.vary(1, 1.15));
  }
  for (const Inches width : {0.5, 0.3, 0.12})
    sketch.stroke(pools, palette::faded({0x4C, 0x50, 0x30}, 0.24), width * size);
  sketch.fill(pools, palette::mixed(water, {0x98, 0xB4, 0x84}, 0.45));
  sketch.stroke(deeps, palette::faded(water, 0.5), 0.22 * size);
  sketch.fill(deeps, water);
  for (const Point middle : middles) ripple(sketch, middle, 0.55 * size, palette::faded(palette::kFoam, 0.5));
  const auto on_land = [&](Inches spacing) {
    Places places = sketch.scatter(spacing * size, 0.3 * size);
    std::erase_if(places, [&pools](Point at) { return pools.contains(to_qt(at)); });
    return places;
  };
  tussocks(sketch, on_land(0.6), 0.26 * size, {0x90, 0xAC, 0x50});
  rosettes(sketch, on_land(0.95), 0.3 * size, {0xC8, 0xBC, 0x6C}, 13);
  fruit(sketch, on_land(1.9), 0.36 * size, palette::kHalo);
  rosettes(sketch, reeds, 0.44 * size, {0x7C, 0xA8, 0x48}, 12);
  bulrushes(sketch, reeds, 0.85 * size);
}

}  // namespace

Illustrations waters_illustrations() {
  return {{"deep-water", layer(still_water, palette::kDeepWater.darker(112)), layer(ripples, 1.6)},
          {"fast-water", fast_water},
          {"rocky-shoreline", rocky_shoreline},
          {"shallow-water", shallow_water},
          {"lake", layer(still_water, palette::kDeepWater), layer(ripples, 2.1), reed_beds},
          {"pond", pond},
          {"marsh", marsh}};
}

}  // namespace terrain::art
