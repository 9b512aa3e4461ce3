#include "app/render/art/relief.h"

#include <QLinearGradient>

namespace terrain::art {
namespace {

/// Fills a contour, which is lit on its side towards `bright` and shaded on the other.
void lay_contour(Sketch& sketch, const Polygon& contour, const QColor& level, const Slopes& slopes, double slope,
                 Point bright) {
  const auto reach = [bright](Point at) { return dot(at, bright); };
  const auto [back, front] = std::ranges::minmax(contour, {}, reach);
  QLinearGradient light(to_qt(bright * reach(front)), to_qt(bright * reach(back)));
  light.setColorAt(0, palette::mixed(level, slopes.sunlit, 0.74 * slope));
  light.setColorAt(0.42, level);
  light.setColorAt(1, palette::mixed(level, slopes.shaded, 0.68 * slope));
  sketch.painter().fillPath(smooth_path(contour), light);
}

}  // namespace

void hillside(Sketch& sketch, const Slopes& slopes) {
  constexpr int kRings = 20;
  if (sketch.is_casting()) return;
  const Inches rise = std::min(3.0, 0.62 * sketch.inradius());
  // Each ring is lit on its sunny side and shaded on the other, as much as the ground slopes there.
  for (int ring = 0; ring <= kRings; ++ring) {
    const double share = static_cast<double>(ring) / kRings;
    const Polygon contour = sketch.ring(rise * share);
    const double slope = slopes.steepness * std::pow(std::max(0.0, std::sin(radians(14 + (166 * share)))), 0.8);
    const QColor level = palette::mixed(slopes.foot, slopes.summit, share);
    lay_contour(sketch, contour, level, slopes, slope, sketch.sun());
  }
  for (const double share : {0.45, 0.9})
    sketch.stroke(smooth_path(sketch.ring(rise * share)), palette::faded(slopes.foot.darker(190), 0.3),
                  kLineWidth * 0.7);
  sketch.stroke(sketch.patch(), palette::faded(slopes.foot.darker(190), 0.7), kLineWidth * 0.8);
}

void hollow(Sketch& sketch, const Polygon& lip, const Slopes& slopes) {
  constexpr int kRings = 12;
  for (int ring = 0; ring < kRings && !sketch.is_casting(); ++ring) {
    const double share = static_cast<double>(ring) / kRings;
    Polygon contour = lip;
    for (Point& point : contour) point = point * (1 - (0.8 * share));
    lay_contour(sketch, contour, palette::mixed(slopes.summit, slopes.foot, share), slopes,
                slopes.steepness * (1 - (share * share)), sketch.sun() * -1);
  }
}

void cliffs(Sketch& sketch, const Polygon& foot, Inches lean, const QColor& stone, const QColor& top) {
  const Point middle = bounds(foot).centre();
  Polygon base;
  Polygon lip;
  // Buttresses and gullies of uneven width keep it from looking built.
  for (const Point corner : foot) {
    if (!base.empty() && distance(base.back(), corner) < lean * sketch.vary(0.9, 2.2)) continue;
    const Point out = (corner - middle) * (base.size() % 2 == 1 ? sketch.vary(0.86, 0.96) : 1);
    base.push_back(middle + out);
    const Point way = turned(out, sketch.vary(-4, 4));
    lip.push_back(middle + way * std::max(0.3, 1 - (lean * sketch.vary(0.6, 1.3) / std::max(length(out), 0.01))));
  }
  sketch.shadow(polygon_path(base), 0.1 + (0.12 * lean));
  sketch.fill(polygon_path(base), stone.darker(140));
  for (std::size_t corner = 0; corner < base.size(); ++corner) {
    const std::size_t next = (corner + 1) % base.size();
    const Point side = base[next] - base[corner];
    const Point facing = Point{side.y, -side.x} * (cross(base[corner] - middle, side) > 0 ? 1 : -1);
    const QColor face = sketch.varied(sketch.lit(stone.darker(108), facing), 7);
    sketch.draw(polygon_path(Polygon{base[corner], base[next], lip[next], lip[corner]}), face, face.darker(116));
  }
  sketch.draw(polygon_path(lip), top, top.lighter(108));
}

}  // namespace terrain::art
