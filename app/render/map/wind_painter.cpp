#include "app/render/map/wind_painter.h"

#include <algorithm>

#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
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
    ticks.addPath(line_path(Polyline{way * (tick % 2 == 0 ? 0.915 : 0.945), way * 0.975}));
  }
  stroke_shape(painter, ticks, round_pen(palette::kNavy, 0.012));
  stroke_shape(painter, circle_path({}, 0.5), round_pen(palette::kGold.darker(115), 0.012));
}

void paint_compass_letters(QPainter& painter) {
  for (const auto& [name, way] : {std::pair{"E", 90}, std::pair{"S", 180}, std::pair{"W", 270}}) {
    paint_text(painter, name, heading(way) * 0.8, {Face::Figures, 0.15, palette::kNavy, false});
  }
  paint_text(painter, "N", {0, -0.79}, {Face::Figures, 0.24, palette::kBad, false});
}

void paint_points(QPainter& painter, Degrees first, int count, double reach, const QColor& dark) {
  for (int point = 0; point < count; ++point) {
    const Degrees way = first + (point * 360.0 / count);
    for (const Degrees side : {-45, 45}) {
      paint_shape(painter, polygon_path(Polygon{{}, heading(way) * reach, heading(way + side) * (reach * 0.21)}),
                  side < 0 ? palette::kPaper : dark, round_pen(palette::kNavy, 0.008));
    }
  }
}

void paint_wind_arrow(QPainter& painter, Degrees way, bool is_faint) {
  const Polygon shape = turned(Polygon{{0, -0.69},
                                       {0.2, -0.3},
                                       {0.058, -0.36},
                                       {0.058, 0.34},
                                       {0.16, 0.46},
                                       {0.16, 0.68},
                                       {0, 0.54},
                                       {-0.16, 0.68},
                                       {-0.16, 0.46},
                                       {-0.058, 0.34},
                                       {-0.058, -0.36},
                                       {-0.2, -0.3}},
                               way);
  const QPainterPath arrow = polygon_path(shape);
  const QColor red{0xCC, 0x3E, 0x2A};
  if (is_faint) {
    paint_shape(painter, arrow, palette::faded(palette::mixed(red, palette::kHalo, 0.6), 0.6),
                round_pen(palette::faded(red, 0.45), 0.014));
    return;
  }
  fill_shape(painter, arrow.translated(0.03, 0.04), palette::kShadow);
  stroke_shape(painter, arrow, round_pen(palette::kHalo, 0.06));
  fill_shape(painter, arrow, red);
  fill_shape(painter, polygon_path(std::span(shape).first(7)), red.darker(128));
  stroke_shape(painter, arrow, round_pen(palette::kLettering, 0.014));
}

}  // namespace

void paint_unlettered_wind(QPainter& painter, Point centre, double radius, std::optional<Degrees> towards,
                           double settled) {
  constexpr Degrees kSpin = 720;
  const PainterScope scope(painter, centre, radius);
  paint_dial(painter);
  paint_points(painter, 22.5, 8, 0.56, palette::kWater);
  paint_points(painter, 45, 4, 0.7, palette::kGold);
  paint_points(painter, 0, 4, 0.68, palette::kNavy);
  // It sets out from north, where the faint arrow lay, and slows as it goes.
  const double spun = 1 - std::pow(1 - std::clamp(settled, 0.0, 1.0), 3);
  paint_wind_arrow(painter, towards ? (kSpin + normalised(*towards)) * spun : 0, !towards);
  paint_shape(painter, circle_path({}, 0.055), palette::kGold, round_pen(palette::kLettering, 0.012));
}

void paint_wind(QPainter& painter, Point centre, double radius, std::optional<Degrees> towards, double settled) {
  paint_unlettered_wind(painter, centre, radius, towards, settled);
  const PainterScope scope(painter, centre, radius);
  paint_compass_letters(painter);
}

}  // namespace terrain
