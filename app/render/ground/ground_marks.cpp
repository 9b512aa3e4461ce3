#include "app/render/ground/ground_painter.h"

#include <algorithm>
#include <array>

#include "app/render/art/shapes.h"
#include "app/render/ground/noise.h"

namespace terrain {
namespace {

using Marks = GroundStyle::Marks;

/// One cell of the lattice that marks are spread on.
struct Spot {
  Point at;
  /// Three random values from 0 to 1.
  std::array<double, 3> randoms{};
  /// Neighbours are in different storeys, of which there are four.
  std::size_t storey = 0;
};

/// The spots that lie within `reach` of the part, and at least `margin` inside the table.
std::vector<Spot> spots_near(const Box& part, Inches reach, const Scenery& scenery, Inches spacing, Inches margin) {
  const Noise noise(scenery.look_seed);
  const Box near = part.grown(reach).within(scenery.table.box());
  std::vector<Spot> spots;
  for (int row = static_cast<int>(near.top / spacing); row * spacing < near.bottom; ++row) {
    for (int column = static_cast<int>(near.left / spacing); column * spacing < near.right; ++column) {
      const auto random = [&](int draw) { return static_cast<double>(noise.at(column, row, draw)); };
      const Point at = Point{column + 0.1 + (0.8 * random(4)), row + 0.1 + (0.8 * random(5))} * spacing;
      if (scenery.table.box().grown(-margin).contains(at))
        spots.push_back(
            {at, {random(6), random(7), random(8)}, static_cast<std::size_t>((column % 2) + (2 * (row % 2)))});
    }
  }
  return spots;
}

/// Filled blades paint several times faster than stroked ones.
QPainterPath blades_at(const Spot& spot, Inches height) {
  Polygon blades{{-0.17, 0.5}, {-0.4, -0.15}, {-0.06, 0.36}, {0.02, -0.5}, {0.05, 0.34}, {0.44, -0.3}, {0.17, 0.5}};
  for (Point& point : blades)
    point = spot.at + Point{point.x + (point.y * (0.5 - spot.randoms[2]) * 0.6), point.y} *
                          (height * (0.7 + (0.6 * spot.randoms[1])));
  return polygon_path(blades);
}

QPainterPath swell_at(const Spot& spot, Inches reach, Inches thickness) {
  const auto at = [&](double x, double y) {
    return to_qt(spot.at + Point{x * reach * (0.6 + (0.8 * spot.randoms[1])), (y * thickness) - (x * reach * 0.14)});
  };
  const double bend = 3 + (3 * spot.randoms[2]);
  QPainterPath swell(at(-1, 0));
  swell.cubicTo(at(-0.3, -bend), at(0.3, bend - 2), at(1, 0));
  swell.cubicTo(at(0.3, bend), at(-0.3, 1.5 - bend), at(-1, 0));
  return swell;
}

bool is_cleared(Point place, const Scenery& scenery, Inches room) {
  const auto is_on_footing = [&](const Footing& footing) {
    return bounds(*footing.outline).grown(room).contains(place) && within_reach(*footing.outline, place, room);
  };
  const auto is_on_route = [&](const Route& route) {
    return distance(nearest_on_line(*route.points, place), place) < (route.width / 2) + room;
  };
  constexpr Inches kOpenShore = 2.6;
  if (scenery.shore && scenery.shore->offshore(place) > -kOpenShore - room) return true;
  return std::ranges::any_of(scenery.footings, is_on_footing) || std::ranges::any_of(scenery.routes, is_on_route);
}

/// A curve stays among its control points, so moving those onto the table keeps it there: SVG has no clipping.
QPainterPath kept_on(QPainterPath path, TableSize table) {
  for (int i = 0; i < path.elementCount(); ++i) {
    const Point kept = table.box().nearest(from_qt(path.elementAt(i)));
    path.setElementPositionAt(i, kept.x, kept.y);
  }
  return path;
}

/// Trees all over the table, which stand back from its pieces and routes.
void paint_canopy(QPainter& painter, const Scenery& scenery, const Box& part, const GroundStyle& style) {
  constexpr int kClumps = 6;
  const Inches radius = 1.25 * scenery.grain();
  const Point sun = heading(art::kSunBearing);
  std::vector<art::Tones> storeys;
  for (int storey = 0; storey < 4; ++storey) {
    const QColor leaf = palette::mixed(
        style.mark, storey % 2 == 0 ? QColor(0x90, 0xA8, 0x40) : QColor(0x2C, 0x6C, 0x54), 0.07 * (storey + 1));
    storeys.push_back(art::tones_of(
        {palette::faded(palette::kShadow, 0.7), leaf.darker(140), leaf.darker(118), leaf, leaf.lighter(113)}));
  }
  for (const Spot& spot :
       spots_near(part, 2 * radius, scenery, radius * (style.marks == Marks::Canopy ? 1.9 : 1.5), 0)) {
    const Inches size = radius * (0.75 + (0.45 * spot.randoms[0]));
    if (is_cleared(spot.at, scenery, std::min(size, kReachOnGround) * 0.6)) continue;
    art::Tones& layers = storeys.at(spot.storey);
    const Degrees start = 360 * spot.randoms[1];
    layers[0].shapes.addPath(art::lobed(spot.at - sun * (0.4 * size), size, 7, start));
    layers[1].shapes.addPath(art::lobed(spot.at, size, 9, start));
    for (int clump = 0; clump < kClumps; ++clump) {
      const Point out = clump == 0 ? sun * 0.15 : heading(start + (clump * 72)) * 0.52;
      const double light = dot(out, sun) + (0.3 * spot.randoms[2]) + (clump == 0 ? 0.2 : 0);
      layers.at(static_cast<std::size_t>(std::clamp(3.1 + (2.4 * light), 2.0, 4.0)))
          .shapes.addPath(art::lobed(spot.at + out * size, size * 0.44, 5, start + (clump * 40)));
    }
  }
  for (const art::Tones& layers : storeys) {
    for (const art::Tone& layer : layers) fill_marks(painter, kept_on(layer.shapes, scenery.table), layer.colour);
  }
}

QPainterPath mark_at(const Spot& spot, Marks marks, double grain) {
  switch (marks) {
    case Marks::Blades:
      return blades_at(spot, 0.62 * grain);
    case Marks::Ferns:
      return art::rosette(spot.at, (0.22 + (0.26 * spot.randoms[1])) * grain, 7, 360 * spot.randoms[2]);
    case Marks::Ripples:
      return swell_at(spot, 0.9 * grain, 0.045 * grain);
    case Marks::Waves:
      return swell_at(spot, 0.55 * grain, 0.045 * grain);
    case Marks::Breakers:
      return swell_at(spot, 0.9 * grain, 0.1 * grain);
    default:
      return blades_at(spot, 0.26 * grain);
  }
}

}  // namespace

void paint_ground_marks(QPainter& painter, const Scenery& scenery, const Box& part, const GroundStyle& style) {
  if (style.is_forest()) {
    paint_canopy(painter, scenery, part, style);
    return;
  }
  const double grain = scenery.grain();
  const bool is_long = style.is_sea() || style.marks == Marks::Ripples;
  const Inches reach = (is_long ? 1.3 : 0.5) * grain;
  const Noise noise(scenery.look_seed);
  art::Tones tones =
      art::tones_of({palette::faded(style.mark, 0.28), palette::faded(style.mark, 0.5),
                     palette::faded(style.is_sea() ? style.rich.darker(120) : style.dry.lighter(112), 0.55)});
  for (const Spot& spot :
       spots_near(part, reach, scenery, grain * (style.marks == Marks::Blades ? 0.85 : 1.3), reach)) {
    if (scenery.shore &&
        (style.is_sea() ? scenery.shore->offshore(spot.at) < 2.2 : scenery.shore->offshore(spot.at) > -1.8))
      continue;
    // Marks come in drifts, with bare ground between.
    const double thickness = spot.randoms[0] + (0.6 * noise.smooth(spot.at * 0.2, 10));
    if (thickness < (style.marks == Marks::Blades ? 0.0 : 0.5)) continue;
    const std::size_t strength = thickness > 0.85 ? 1 : 0;
    tones.at(spot.storey == 3 ? 2 : strength).shapes.addPath(mark_at(spot, style.marks, grain));
  }
  for (const art::Tone& tone : tones) fill_marks(painter, tone.shapes, tone.colour);
}

}  // namespace terrain
