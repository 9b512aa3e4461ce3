#include "app/render/art/sketch.h"

#include <algorithm>

#include "app/render/paint/fast_paint.h"

namespace terrain::art {
namespace {

constexpr Degrees kSunBearing = 320;
constexpr Inches kUsualSide = 6.5;
/// A very large piece gets wider spacing, not endless detail.
constexpr double kMostAcross = 24;

bool is_well_inside(const Polygon& outline, Point point, Inches margin) {
  Polyline edge = outline;
  edge.push_back(outline.front());
  return inside(outline, point) && distance(nearest_on_line(edge, point), point) >= margin;
}

}  // namespace

Sketch::Sketch(QPainter& painter, Point centre, Degrees turn, LookSeed look, Polygon outline)
    : painter_(painter),
      scope_(painter),
      chance_(look, "art"),
      outline_(std::move(outline)),
      box_(bounds(outline_)),
      sun_(heading(kSunBearing - turn)),
      up_(heading(-turn)) {
  painter_.translate(to_qt(centre));
  painter_.rotate(turn);
}

double Sketch::detail() const { return std::clamp(std::max(box_.width(), box_.height()) / kUsualSide, 0.4, 1.0); }

Point Sketch::at(double across, double down) const {
  return {box_.left + (box_.width() * across), box_.top + (box_.height() * down)};
}

Box Sketch::part(double left, double top, double right, double bottom) const {
  return {at(left, top).x, at(left, top).y, at(right, bottom).x, at(right, bottom).y};
}

QColor Sketch::varied(const QColor& colour, int percent) { return colour.lighter(100 + pick(-percent, percent)); }

std::vector<Point> Sketch::scatter(Inches spacing, Inches margin) {
  spacing = std::max(spacing, std::max(box_.width(), box_.height()) / kMostAcross);
  const int darts = static_cast<int>(14 * box_.width() * box_.height() / (spacing * spacing)) + 20;
  std::vector<Point> points;
  for (int dart = 0; dart < darts; ++dart) {
    const Point point{vary(box_.left, box_.right), vary(box_.top, box_.bottom)};
    const auto is_near = [&](Point other) { return squared_length(other - point) < spacing * spacing; };
    if (std::ranges::none_of(points, is_near) && is_well_inside(outline_, point, margin)) points.push_back(point);
  }
  if (points.empty()) points.push_back(box_.centre());
  return points;
}

QColor Sketch::lit(const QColor& colour, Point facing) const {
  const double sunny = dot(facing, sun_) / std::max(length(facing), 1e-9);
  return sunny > 0 ? palette::mixed(colour, {0xFF, 0xF6, 0xDC}, 0.24 * sunny)
                   : palette::mixed(colour, {0x20, 0x1C, 0x28}, -0.3 * sunny);
}

QPainterPath Sketch::patch(double scale) const {
  return QTransform::fromScale(scale, scale).map(smooth_path(outline_));
}

void Sketch::fill(const QPainterPath& shape, const QColor& colour) const {
  // Shadows that overlap must be filled as one, or they would darken each other.
  if (colour.alpha() < 255) {
    fill_shape(painter_, shape, colour);
  } else {
    fill_marks(painter_, shape, colour);
  }
}

void Sketch::draw(const QPainterPath& shape, const QColor& colour, const QColor& edge) const {
  paint_marks(painter_, shape, colour, round_pen(edge, kLineWidth));
}

void Sketch::stroke(const QPainterPath& line, const QColor& colour, Inches width) const {
  stroke_marks(painter_, line, round_pen(colour, width));
}

void Sketch::line(Point from, Point to, const QColor& colour, Inches width) const {
  stroke(line_path(Polyline{from, to}), colour, width);
}

void Sketch::shadow(const QPainterPath& shape, Inches height) const {
  constexpr Inches kLowestSoftShadow = 0.2;
  if (height < kLowestSoftShadow) {
    fill(shape.translated(to_qt(sun_ * -height)), palette::kShadow);
    return;
  }
  // Layers that reach less and less far make a shadow that fades towards its edge.
  for (const double reach : {1.5, 1.1, 0.7})
    fill(shape.translated(to_qt(sun_ * (-height * reach))), palette::faded(palette::kShadow, 0.42));
}

void Sketch::solid(const QPainterPath& shape, const QColor& colour, Inches height) const {
  shadow(shape, height);
  draw(shape, colour);
}

void Sketch::draw_fine(const QPainterPath& shape, const QColor& colour) const {
  paint_marks(painter_, shape, colour, round_pen(colour.darker(220), kLineWidth * 0.6));
}

void Sketch::pole(const QPainterPath& line, const QColor& colour, Inches width) const {
  stroke(line, palette::kLine, width + (kLineWidth * 1.4));
  stroke(line, colour, width);
}

void Sketch::band(const QPainterPath& line, const QColor& colour, Inches width) const {
  stroke_shape(painter_, line, QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
}

void Sketch::dots(const QPainterPath& line, const QColor& colour, Inches width, Inches spacing) const {
  dash_marks(painter_, line, {colour, width, spacing * 0.05, spacing * 0.95});
}

void Sketch::area(const QColor& colour) const { area(patch(), colour); }

void Sketch::area(const QPainterPath& shape, const QColor& colour) const {
  fill(shape, colour);
  stroke_dashed(painter_, shape, {palette::faded(colour.darker(230), 0.8), kLineWidth * 1.2, 0.12, 0.17});
}

Polygon plank(Point centre, Inches across, Inches down, Degrees turn) {
  const Inches x = across / 2;
  const Inches y = down / 2;
  return moved(turned(Polygon{{-x, -y}, {x, -y}, {x, y}, {-x, y}}, turn), centre);
}

}  // namespace terrain::art
