#include "app/render/map/wind_painter.h"

#include <algorithm>
#include <ranges>

#include "app/render/paint/text_painter.h"

namespace terrain {
namespace {

/// The dial's parts are painted around the origin, with a radius of one.
void paint_dial(QPainter& painter) {
  paint_shape(painter, circle_path({}, 0.985), palette::kHalo, round_pen(palette::kNavy, 0.026));
  stroke_shape(painter, circle_path({}, 0.915), round_pen(palette::kNavy, 0.008));
  QPainterPath ticks;
  for (int tick = 0; tick < 32; ++tick) {
    const Point way = heading(tick * 11.25);
    add_line(ticks, way * (tick % 2 == 0 ? 0.915 : 0.945), way * 0.975);
  }
  stroke_shape(painter, ticks, round_pen(palette::kNavy, 0.012));
  stroke_shape(painter, circle_path({}, 0.5), round_pen(palette::kGold.darker(115), 0.012));
  const auto paint_points = [&painter](Degrees first, int count, double reach, const QColor& dark) {
    for (int point = 0; point < count; ++point)
      paint_compass_point(painter, first + (point * 360.0 / count), reach, reach * 0.21, {palette::kPaper, dark},
                          round_pen(palette::kNavy, 0.008));
  };
  paint_points(22.5, 8, 0.56, palette::kWater);
  paint_points(45, 4, 0.7, palette::kGold);
  paint_points(0, 4, 0.68, palette::kNavy);
}

void paint_wind_arrow(QPainter& painter, Degrees way, bool is_faint) {
  const Polygon half{{0, -0.69}, {0.2, -0.3}, {0.058, -0.36}, {0.058, 0.34}, {0.16, 0.46}, {0.16, 0.68}, {0, 0.54}};
  Polygon whole = half;
  for (const Point corner : std::views::reverse(half)) whole.push_back({-corner.x, corner.y});
  const QPainterPath arrow = polygon_path(turned(whole, way));
  const QColor red{0xCC, 0x3E, 0x2A};
  if (is_faint) {
    paint_shape(painter, arrow, palette::faded(palette::mixed(red, palette::kHalo, 0.6), 0.6),
                round_pen(palette::faded(red, 0.45), 0.014));
    return;
  }
  fill_shape(painter, arrow.translated(0.03, 0.04), palette::kShadow);
  stroke_shape(painter, arrow, round_pen(palette::kHalo, 0.06));
  fill_shape(painter, arrow, red);
  fill_shape(painter, polygon_path(turned(half, way)), red.darker(128));
  stroke_shape(painter, arrow, round_pen(palette::kLettering, 0.014));
}

}  // namespace

void paint_compass_point(QPainter& painter, Degrees way, double reach, double waist,
                         const std::array<QColor, 2>& halves, const QPen& edge) {
  for (const Degrees side : {-45, 45})
    paint_shape(painter, polygon_path(Polygon{{}, heading(way) * reach, heading(way + side) * waist}),
                side < 0 ? halves[0] : halves[1], edge);
}

void paint_wind(QPainter& painter, Point centre, double radius, std::optional<Degrees> towards, double settled,
                bool is_lettered) {
  constexpr Degrees kSpin = 720;
  const PainterScope scope(painter, centre, radius);
  paint_dial(painter);
  // It sets out from north, where the faint arrow lay, and slows as it goes.
  const double spun = 1 - std::pow(1 - std::clamp(settled, 0.0, 1.0), 3);
  paint_wind_arrow(painter, towards ? (kSpin + normalised(*towards)) * spun : 0, !towards);
  paint_shape(painter, circle_path({}, 0.055), palette::kGold, round_pen(palette::kLettering, 0.012));
  if (!is_lettered) return;
  for (const auto& [name, way] : {std::pair{"E", 90}, {"S", 180}, {"W", 270}})
    paint_text(painter, name, heading(way) * 0.8, {Face::Figures, 0.15, palette::kNavy});
  paint_text(painter, "N", {0, -0.79}, {Face::Figures, 0.24, palette::kBad});
}

}  // namespace terrain
