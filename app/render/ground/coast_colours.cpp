#include "app/render/ground/ground_colours.h"

#include <algorithm>

#include "app/render/ground/ground_style.h"
#include "app/render/ground/noise.h"
#include "app/render/paint/palette.h"

namespace terrain {
namespace {

constexpr double kCoastFineness = 8;

/// From 0 at `from` to 1 at `to`, level at both.
double ramp(double value, double from, double to) {
  const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
  return share * share * (3 - (2 * share));
}

/// The greater of the two, with the corner between them filled in.
double softly_greater(double one, double other, double softness) {
  const double near = std::max(0.0, softness - std::abs(one - other)) / softness;
  return std::max(one, other) + (near * near * softness / 4);
}

/// What the colour of one pixel depends on.
struct ShoreSpot {
  Point at;
  Inches offshore = 0;
  /// From 0 to 1, so that one bank fades into the next.
  double rock = 0;
  double quay = 0;
  /// Noise from -1 to 1.
  double broad = 0;
  double fine = 0;
  double speck = 0;
};

/// `reach` is how far inland of the water's edge the layer goes, and how far out.
GroundColours coast_layer(const Scenery& scenery, const Shore& shore, const Box& part, std::pair<Inches, Inches> reach,
                          const std::function<QColor(const ShoreSpot&)>& colour_at) {
  Polyline band = shore.line(reach.first);
  std::ranges::copy(shore.line(-reach.second), std::back_inserter(band));
  const Box wanted = part.within(bounds(band));
  if (wanted.width() <= 0 || wanted.height() <= 0) return {};
  const GroundLattice lattice(scenery, wanted, kCoastFineness);
  const Noise noise(scenery.look_seed);
  const auto share_of = [&shore](Bank bank, Inches along) {
    double share = 0;
    for (const Inches beside : {-0.9, -0.3, 0.3, 0.9}) share += shore.bank_at(along + beside) == bank ? 0.25 : 0;
    return share;
  };
  QImage image(lattice.pixels.size(), QImage::Format_ARGB32);
  image.fill(Qt::transparent);
  for (int y = lattice.pixels.top(); y <= lattice.pixels.bottom(); ++y) {
    for (int x = lattice.pixels.left(); x <= lattice.pixels.right(); ++x) {
      const Point at = lattice.place_of(x, y);
      const Inches offshore = shore.offshore(at);
      if (offshore < -reach.first || offshore > reach.second) continue;
      const Point slanted{at.x + (0.4 * at.y), 200 + at.y - (0.4 * at.x)};
      const double fine = noise.smooth(slanted * 1.3, 12);
      const Inches along = shore.along(at) + (0.5 * fine);
      const double broad = noise.smooth(slanted * 0.24, 11);
      const double speck = static_cast<double>(noise.at(x, y, 13)) - 0.5;
      const ShoreSpot spot{at, offshore, share_of(Bank::Rock, along), share_of(Bank::Quay, along), broad, fine, speck};
      image.setPixel(x - lattice.pixels.left(), y - lattice.pixels.top(), colour_at(spot).rgba());
    }
  }
  return {image, lattice.area()};
}

QColor shaded_by(const QColor& colour, double light, double opacity) {
  const auto part = [light](int value) { return std::clamp(static_cast<int>(value * light), 0, 255); };
  return {part(colour.red()), part(colour.green()), part(colour.blue()),
          static_cast<int>(255 * std::clamp(opacity, 0.0, 1.0))};
}

}  // namespace

GroundColours beach_colours(const Scenery& scenery, const Shore& shore, const Box& part) {
  constexpr QColor kDrySand{0xF0, 0xE2, 0xB2};
  constexpr QColor kWetSand{0xD2, 0xC0, 0x90};
  constexpr QColor kShingle{0xA8, 0xA0, 0x86};
  constexpr QColor kSetts{0xCC, 0xC0, 0xA4};
  const bool is_at_sea = ground_style(scenery.ground).is_sea();
  const GroundStyle& grass = ground_style("grass");
  return coast_layer(scenery, shore, part, {is_at_sea ? shore.breadth() : 4.5, 0.6}, [&](const ShoreSpot& spot) {
    const Inches sand = (is_at_sea ? 1.2 : 2.4) * (1 - (0.4 * spot.rock));
    const Inches width =
        std::lerp((sand * (1 + (0.3 * spot.broad))) + (0.22 * spot.fine), is_at_sea ? 1.4 : 2.7, spot.quay);
    const double bare = 1 - ramp(-spot.offshore, width - 0.3, width + 0.45);
    const QColor beach = palette::mixed(kDrySand, kWetSand, ramp(spot.offshore + (0.12 * spot.fine), -0.75, -0.15));
    const QColor colour = palette::mixed(palette::mixed(beach, kShingle, spot.rock), kSetts, spot.quay);
    const double light = 1 + (0.02 * spot.fine) + ((0.04 + (0.12 * spot.rock)) * spot.speck);
    if (!is_at_sea) return shaded_by(colour, light, bare);
    const QColor green = palette::mixed(grass.usual, spot.broad > 0 ? grass.dry : grass.lush, std::abs(spot.broad));
    return shaded_by(palette::mixed(green, colour, bare), light, 1);
  });
}

GroundColours sea_colours(const Scenery& scenery, const Shore& shore, const Box& part) {
  const bool is_at_sea = ground_style(scenery.ground).is_sea();
  const GroundStyle& sea = ground_style(is_at_sea ? scenery.ground : "sea");
  // A river's channel runs on a little way out to sea.
  std::vector<std::pair<Polyline, Inches>> mouths;
  for (const Route& way : scenery.ways) {
    if (!way.is_water()) continue;
    mouths.emplace_back(*way.points, way.width / 2).first.push_back(way.points->back() - (shore.inland() * 1.5));
  }
  return coast_layer(
      scenery, shore, part, {mouths.empty() ? 0.5 : 3, is_at_sea ? 6 : shore.breadth()}, [&](const ShoreSpot& spot) {
        Inches depth = spot.offshore;
        for (const auto& [line, half_width] : mouths) {
          const Inches in_river = half_width - distance(nearest_on_line(line, spot.at), spot.at);
          depth = softly_greater(depth, in_river * (in_river > 0 ? 2.1 : 1), 1.8);
        }
        const double opacity =
            ramp(depth, -0.08, 0.08) * ramp(spot.offshore, -2.6, -1) * (is_at_sea ? 1 - ramp(depth, 1.2, 5.5) : 1);
        depth += ramp(depth, 0, 2) * ((0.2 * depth * spot.broad) + (0.15 * spot.fine));
        depth += (1.6 * spot.quay) + (0.6 * spot.rock);
        QColor colour = palette::mixed(sea.water[0], sea.water[1], ramp(depth, -0.3, 1.3));
        colour = palette::mixed(colour, sea.water[2], ramp(depth, 0.7, 3.6));
        colour = palette::mixed(colour, sea.usual, ramp(depth, 2.6, 7.5));
        colour = palette::mixed(colour, sea.rich, ramp(depth, 6, 13));
        return shaded_by(colour, 1 + (0.012 * spot.fine) + (0.014 * spot.speck), opacity);
      });
}

}  // namespace terrain
