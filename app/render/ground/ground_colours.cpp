#include "app/render/ground/ground_colours.h"

#include <algorithm>
#include <array>
#include <future>

#include "app/render/ground/ground_style.h"
#include "app/render/ground/noise.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"

namespace terrain {
namespace {

/// What the ground turns to near things. Each is laid over those before it.
enum class Tint : std::uint8_t { Lush, Shade, Dry, Trodden, Verge, Path, Bank };
constexpr std::size_t kTints = 7;

struct Fading {
  /// It is whole up to the first distance, and gone at the second.
  float whole;
  float gone;
  float strength;
};
constexpr std::array<Fading, kTints> kFadings{{{0, 3.0F, 0.75F},
                                               {0, 1.1F, 0.8F},
                                               {0, 1.4F, 0.6F},
                                               {0.1F, 1.5F, 0.85F},
                                               {0, 0.75F, 0.7F},
                                               {0.1F, 0.42F, 0.85F},
                                               {0.28F, 0.6F, 1}}};
/// Noise stretches each distance by up to this share, which is what makes an edge look natural.
constexpr float kRaggedness = 0.3F;
constexpr float kFar = 99;

using Rgb = std::array<float, 3>;

Rgb rgb_of(const QColor& colour) {
  return {static_cast<float>(colour.red()), static_cast<float>(colour.green()), static_cast<float>(colour.blue())};
}

void mix(Rgb& colour, const Rgb& towards, float share) {
  for (std::size_t part = 0; part < colour.size(); ++part)
    colour.at(part) += (towards.at(part) - colour.at(part)) * share;
}

std::vector<Tint> tints_round(Feature feature, bool is_at_sea) {
  if (is_at_sea) return feature == Feature::Cargo ? std::vector<Tint>() : std::vector{Tint::Lush, Tint::Bank};
  if (feature == Feature::Wood) return {Tint::Lush, Tint::Shade};
  if (feature == Feature::Water) return {Tint::Lush, Tint::Bank};
  if (feature == Feature::Building || feature == Feature::Cargo) return {Tint::Trodden};
  if (feature == Feature::Field) return {Tint::Verge};
  if (feature == Feature::Barrier) return {Tint::Dry};
  return feature == Feature::Rock || feature == Feature::Fire || feature == Feature::Heath ? std::vector{Tint::Dry}
                                                                                           : std::vector<Tint>();
}

/// For each pixel and each tint, the distance to the nearest thing that gives it.
class Distances {
 public:
  explicit Distances(const GroundLattice& lattice)
      : lattice_(lattice),
        distances_(index(lattice.pixels.right(), lattice.pixels.bottom()) + 1,
                   {kFar, kFar, kFar, kFar, kFar, kFar, kFar}) {}

  /// The pixel's place in the picture, row by row.
  [[nodiscard]] std::size_t index(int x, int y) const {
    const QRect& pixels = lattice_.pixels;
    return static_cast<std::size_t>((static_cast<std::ptrdiff_t>(y - pixels.top()) * pixels.width()) + x -
                                    pixels.left());
  }
  [[nodiscard]] const std::array<float, kTints>& at(int x, int y) const { return distances_[index(x, y)]; }

  /// A line of this half width. Only every `stride`th point of it counts.
  void add_line(Tint tint, const Polyline& line, Inches half_width, std::size_t stride) {
    for (std::size_t i = 0; i + 1 < line.size(); i += stride)
      add(tint, line[i], line[std::min(i + stride, line.size() - 1)], half_width);
  }

  void add_footing(Tint tint, const Footing& footing) {
    Polyline edge = *footing.outline;
    if (edge.empty()) return;
    edge.push_back(edge.front());
    const std::size_t stride = edge.size() < 12 || tint == Tint::Bank ? 1 : 3;
    add_line(tint, edge, 0, stride);
    // The ground shows through some floors and inside a corner, so it must not fade again towards the middle.
    for (std::size_t i = 0; (tint == Tint::Trodden || tint == Tint::Dry) && i < edge.size(); i += stride)
      add(tint, footing.centre, between(footing.centre, edge[i], 0.6), 0.5);
  }

 private:
  void add(Tint tint, Point from, Point to, Inches half_width) {
    const auto which = static_cast<std::size_t>(tint);
    const Inches reach = half_width + static_cast<double>(kFadings.at(which).gone / (1 - kRaggedness));
    const QRect near = lattice_.pixels & lattice_.pixels_in(bounds(from, to).grown(reach));
    const Point step = to - from;
    const double per_length = 1 / std::max(squared_length(step), 1e-9);
    for (int y = near.top(); y <= near.bottom(); ++y) {
      for (int x = near.left(); x <= near.right(); ++x) {
        const Point own = lattice_.place_of(x, y) - from;
        const Inches away = length(own - step * std::clamp(dot(own, step) * per_length, 0.0, 1.0)) - half_width;
        float& least = distances_[index(x, y)].at(which);
        least = std::min(least, static_cast<float>(away));
      }
    }
  }

  GroundLattice lattice_;
  std::vector<std::array<float, kTints>> distances_;
};

void add_scenery(Distances& distances, const Scenery& scenery, bool is_at_sea) {
  for (const Route& route : scenery.routes) {
    if (route.is_water()) distances.add_line(Tint::Lush, *route.points, route.width / 2, 3);
    // A stream has a narrower bank than a river.
    distances.add_line(route.is_water() ? Tint::Bank : Tint::Verge, *route.points,
                       (route.width / 2) - (route.width < 2 ? 0.2 : 0), 1);
  }
  for (const Footing& footing : scenery.footings) {
    for (const Tint tint : tints_round(footing.feature, is_at_sea)) distances.add_footing(tint, footing);
  }
  for (const Polyline& path : scenery.footpaths) distances.add_line(Tint::Path, path, 0.05 * scenery.grain(), 1);
}

}  // namespace

GroundLattice::GroundLattice(const Scenery& scenery, const Box& part, double fineness) {
  const TableSize table = scenery.table;
  const QSize whole = (QSizeF(table.width, table.height) * fineness / scenery.grain()).toSize().expandedTo({1, 1});
  pixel_size = {table.width / whole.width(), table.height / whole.height()};
  // Enlarging blends each pixel with its neighbours, so there are two to spare all round.
  pixels = pixels_in(part).adjusted(-2, -2, 2, 2) & QRect({}, whole);
}

QRect GroundLattice::pixels_in(const Box& box) const {
  return to_qt(
             Box{box.left / pixel_size.x, box.top / pixel_size.y, box.right / pixel_size.x, box.bottom / pixel_size.y})
      .toAlignedRect();
}

Box GroundLattice::area() const {
  return {pixels.left() * pixel_size.x, pixels.top() * pixel_size.y, (pixels.right() + 1) * pixel_size.x,
          (pixels.bottom() + 1) * pixel_size.y};
}

GroundColours ground_colours(const Scenery& scenery, const Box& part, double fineness) {
  const GroundStyle& style = ground_style(scenery.ground);
  const double grain = scenery.grain();
  const GroundLattice lattice(scenery, part, fineness);
  const QRect pixels = lattice.pixels;
  Distances distances(lattice);
  add_scenery(distances, scenery, style.is_sea());

  const Noise noise(scenery.look_seed);
  const std::array<Rgb, 3> open{rgb_of(style.usual), rgb_of(style.dry), rgb_of(style.rich)};
  const std::array<Rgb, kTints> tints{rgb_of(style.lush),    rgb_of(style.shaded),
                                      rgb_of(style.dry),     rgb_of(style.trodden),
                                      rgb_of(style.trodden), rgb_of(palette::mixed(style.road, style.trodden, 0.6)),
                                      rgb_of(style.bank)};
  QImage image(pixels.size(), QImage::Format_RGB32);
  const std::span<QRgb> all(reinterpret_cast<QRgb*>(image.bits()),
                            static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
  const auto paint_row = [&](int y) {
    for (int x = pixels.left(); x <= pixels.right(); ++x) {
      const auto across = static_cast<float>(lattice.place_of(x, y).x / grain);
      const auto down = static_cast<float>(lattice.place_of(x, y).y / grain);
      // The layers lie at a slant to each other, so that no lattice shows.
      const float fine = noise.smooth(across * 1.5F, down * 1.5F, 2);
      const float middling =
          noise.smooth((across * 0.37F) + (down * 0.22F), 200 + (down * 0.37F) - (across * 0.22F), 1);
      const float dryness =
          (0.85F * noise.smooth(200 + (across * 0.1F) - (down * 0.04F), (down * 0.1F) + (across * 0.04F), 0)) +
          (0.36F * middling) + (0.17F * fine);
      Rgb colour = open[0];
      mix(colour, dryness > 0 ? open[1] : open[2], std::min(1.0F, std::abs(dryness)));
      const float stretch = 1 + (kRaggedness * ((0.5F * fine) + (0.5F * middling)));
      for (std::size_t tint = 0; tint < kTints; ++tint) {
        const Fading fading = kFadings.at(tint);
        const float left =
            std::min(1.0F, (fading.gone - (distances.at(x, y).at(tint) * stretch)) / (fading.gone - fading.whole));
        if (left > 0) mix(colour, tints.at(tint), fading.strength * left * left * (3 - (2 * left)));
      }
      const float speck = 1 + (0.018F * fine) + (0.035F * (noise.at(x, y, 3) - 0.5F));
      const auto part_of = [&](std::size_t which) { return std::min(255, static_cast<int>(colour.at(which) * speck)); };
      all[distances.index(x, y)] = qRgb(part_of(0), part_of(1), part_of(2));
    }
  };
  const auto paint_rows = [&](int first) {
    for (int y = pixels.top() + first; y <= pixels.bottom(); y += 2) paint_row(y);
  };
  // A whole table is worth a second thread, and a patch of one is not.
  constexpr int kRowsForTwo = 150;
  std::future<void> odd_rows =
      std::async(pixels.height() > kRowsForTwo ? std::launch::async : std::launch::deferred, paint_rows, 1);
  paint_rows(0);
  odd_rows.get();
  return {image, lattice.area()};
}

}  // namespace terrain
