#include "app/render/art/sketch.h"

#include <utility>

namespace terrain::art {
namespace {

constexpr Inches kUsualSide = 6.5;
/// A very large piece gets wider spacing, not endless detail.
constexpr double kMostAcross = 24;
constexpr double kTriesForEach = 12;

bool is_well_inside(const Polygon& outline, Point point, Inches margin) {
  return inside(outline, point) && gap_to_sides(outline, point) >= margin;
}

}  // namespace

Sketch::Sketch(QPainter& painter, const Footprint& footprint, Shadows& shadows, Pass pass)
    : painter_(painter),
      scope_(painter),
      chance_(footprint.look, "art"),
      outline_(footprint.outline),
      box_(bounds(outline_)),
      sun_(heading(kSunBearing - footprint.turn)),
      up_(heading(-footprint.turn)),
      shadows_(shadows),
      pass_(pass) {
  painter_.setTransform(footprint.placing(), true);
  if (!footprint.is_mirrored()) return;
  sun_.x = -sun_.x;
  up_.x = -up_.x;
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
  const int tries = static_cast<int>(kTriesForEach * box_.width() * box_.height() / (spacing * spacing)) + 30;
  // No two points share a cell of this grid, so a new one is tried only against the cells round it.
  const Inches cell = spacing / std::numbers::sqrt2;
  const auto columns = static_cast<std::size_t>(box_.width() / cell) + 5;
  std::vector<Point> cells(columns * (static_cast<std::size_t>(box_.height() / cell) + 5),
                           {box_.left - spacing, box_.top - spacing});
  std::vector<Point> points;
  for (int attempt = 0; attempt < tries; ++attempt) {
    const Point point{vary(box_.left, box_.right), vary(box_.top, box_.bottom)};
    const std::size_t corner = (static_cast<std::size_t>((point.y - box_.top) / cell) * columns) +
                               static_cast<std::size_t>((point.x - box_.left) / cell);
    bool is_clear = true;
    for (std::size_t near = 0; near < 25 && is_clear; ++near)
      is_clear = squared_length(cells[corner + (near / 5 * columns) + (near % 5)] - point) >= spacing * spacing;
    if (!is_clear || !is_well_inside(outline_, point, margin)) continue;
    cells[corner + (2 * columns) + 2] = points.emplace_back(point);
  }
  if (points.empty()) points.push_back(box_.centre());
  return points;
}

std::vector<Point> Sketch::cover(Inches spacing, Inches margin) {
  spacing = std::max(spacing, std::max(box_.width(), box_.height()) / kMostAcross);
  Polyline edge;
  for (const Point corner : outline_)
    edge.push_back(corner * std::max(0.2, 1 - (margin / std::max(length(corner), 0.01))));
  edge.push_back(edge.front());
  const Inches round = line_length(edge);
  const int count = std::max(1, static_cast<int>(std::lround(round / spacing)));
  std::vector<Point> places = scatter(spacing * 0.8, margin + (spacing * 0.55));
  for (int each = 0; each < count; ++each)
    places.push_back(place_along(edge, round * (each + vary(0, 0.3)) / count).at);
  std::ranges::reverse(places);
  return places;
}

Polygon Sketch::ring(Inches inset) const {
  std::vector<Inches> radii;
  radii.reserve(outline_.size());
  for (const Point corner : outline_) radii.push_back(std::max(length(corner), 0.01));
  const std::size_t count = radii.size();
  const double share = std::clamp(inset / inradius(), 0.0, 1.0);
  Polygon inner;
  inner.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    Inches mean = 0;
    for (std::size_t near = 0; near < 5; ++near) mean += radii[(i + (2 * count) + near - 2) % count] / 5;
    const Inches radius = std::lerp(radii[i], std::min(radii[i], mean), share);
    // A long arm gives up more than the inset, so that the innermost ring is small every way.
    inner.push_back(outline_[i] * (std::lerp(radius - inset, radius * (1 - share), 0.55) / radii[i]));
  }
  return inner;
}

Inches Sketch::inradius() const { return std::max(0.1, length(std::ranges::min(outline_, {}, squared_length))); }

QColor Sketch::lit(const QColor& colour, Point facing) const {
  const double sunny = dot(facing, sun_) / std::max(length(facing), 1e-9);
  return sunny > 0 ? palette::mixed(colour, {0xFF, 0xF6, 0xDC}, 0.26 * sunny)
                   : palette::mixed(colour, {0x24, 0x1C, 0x30}, -0.36 * sunny);
}

QPainterPath Sketch::patch(double scale) const {
  return QTransform::fromScale(scale, scale).map(smooth_path(outline_));
}

void Sketch::fill(const QPainterPath& shape, const QColor& colour) const {
  if (is_casting()) return;
  // See-through shapes that overlap must be filled as one, or they would darken each other.
  if (colour.alpha() < 255) {
    fill_shape(painter_, shape, colour);
  } else {
    fill_marks(painter_, shape, colour);
  }
}

void Sketch::draw(const QPainterPath& shape, const QColor& colour, const QColor& edge) const {
  if (!is_casting()) paint_marks(painter_, shape, colour, round_pen(edge, kLineWidth * 0.8));
}

void Sketch::stroke(const QPainterPath& line, const QColor& colour, Inches width) const {
  if (!is_casting()) stroke_marks(painter_, line, round_pen(colour, width));
}

void Sketch::line(Point from, Point to, const QColor& colour, Inches width) const {
  stroke(line_path(Polyline{from, to}), colour, width);
}

void Sketch::lay_shadows() {
  if (!std::exchange(has_laid_shadows_, true)) shadows_.paint(painter_);
}

void Sketch::shadow(const QPainterPath& shape, Inches height) {
  if (is_casting()) {
    shadows_.add_solid(shape, height * (1.3 + (10 * height)));
    return;
  }
  lay_shadows();
  // It also shades whatever of the drawing lies just behind it.
  fill_marks(painter_, shape.translated(to_qt(sun_ * (-0.55 * height))), palette::faded(palette::kShadow, 0.5));
}

void Sketch::leaf_shadow(const QPainterPath& shape, Inches length) {
  if (is_casting()) {
    shadows_.add_raised(shape, length);
    return;
  }
  lay_shadows();
  fill_marks(painter_, shape.translated(to_qt(sun_ * (-0.28 * length))), palette::faded(palette::kShadow, 0.7));
}

void Sketch::solid(const QPainterPath& shape, const QColor& colour, Inches height) {
  shadow(shape, height);
  draw(shape, colour);
}

void Sketch::draw_fine(const QPainterPath& shape, const QColor& colour) const {
  if (!is_casting()) paint_marks(painter_, shape, colour, round_pen(colour.darker(170), kLineWidth * 0.5));
}

void Sketch::pole(const QPainterPath& line, const QColor& colour, Inches width) const {
  stroke(line, colour.darker(185), width + (kLineWidth * 1.1));
  stroke(line, colour, width);
}

void Sketch::band(const QPainterPath& line, const QColor& colour, Inches width) const {
  stroke_shape(painter_, line, QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
}

void Sketch::dots(const QPainterPath& line, const QColor& colour, Inches width, Inches spacing) const {
  if (!is_casting()) dash_marks(painter_, line, {colour, width, spacing * 0.05, spacing * 0.95});
}

void Sketch::area(const QColor& colour) const { area(patch(), colour); }

void Sketch::area(const QPainterPath& shape, const QColor& colour) const {
  fill(shape, colour);
  stroke(shape, palette::faded(QColor(colour.rgb()).darker(190), 0.8), kLineWidth * 0.8);
}

Polygon plank(Point centre, Inches across, Inches down, Degrees turn) {
  const Inches x = across / 2;
  const Inches y = down / 2;
  return moved(turned(Polygon{{-x, -y}, {x, -y}, {x, y}, {-x, y}}, turn), centre);
}

}  // namespace terrain::art
