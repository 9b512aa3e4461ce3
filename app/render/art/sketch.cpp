#include "app/render/art/sketch.h"

#include <utility>

namespace terrain::art {
namespace {

constexpr Inches kUsualSide = 6.5;
/// A very large piece gets wider spacing, not endless detail.
constexpr double kMostAcross = 24;
constexpr double kTriesForEach = 12;

}  // namespace

Tones tones_of(std::initializer_list<QColor> colours) {
  Tones tones;
  for (const QColor& colour : colours) tones.push_back({colour});
  return tones;
}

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

Point Sketch::veer(Point way, Degrees stray, double least_share, double most_share) {
  const Degrees turn = vary(-stray, stray);
  return turned(way, turn) * vary(least_share, most_share);
}

Places Sketch::scatter(Inches spacing, Inches margin) {
  spacing = std::max(spacing, std::max(box_.width(), box_.height()) / kMostAcross);
  const int tries = static_cast<int>(kTriesForEach * box_.width() * box_.height() / (spacing * spacing)) + 30;
  // No two points share a cell of this grid, so a new one is tried only against the cells round it.
  const Inches cell = spacing / std::numbers::sqrt2;
  const auto columns = static_cast<std::size_t>(box_.width() / cell) + 5;
  Places cells(columns * (static_cast<std::size_t>(box_.height() / cell) + 5),
               {box_.left - spacing, box_.top - spacing});
  Places points;
  for (int attempt = 0; attempt < tries; ++attempt) {
    const Point point{vary(box_.left, box_.right), vary(box_.top, box_.bottom)};
    const std::size_t corner = (static_cast<std::size_t>((point.y - box_.top) / cell) * columns) +
                               static_cast<std::size_t>((point.x - box_.left) / cell);
    bool is_clear = true;
    for (std::size_t near = 0; near < 25 && is_clear; ++near)
      is_clear = squared_length(cells[corner + (near / 5 * columns) + (near % 5)] - point) >= spacing * spacing;
    if (!is_clear || !inside(outline_, point) || gap_to_sides(outline_, point) < margin) continue;
    cells[corner + (2 * columns) + 2] = points.emplace_back(point);
  }
  if (points.empty()) points.push_back(box_.centre());
  return points;
}

Places Sketch::cover(Inches spacing, Inches margin) {
  spacing = std::max(spacing, std::max(box_.width(), box_.height()) / kMostAcross);
  Polyline edge;
  for (std::size_t i = 0; i < outline_.size(); ++i) {
    const Point out = outline_[i] - hearts()[i];
    edge.push_back(hearts()[i] + (out * std::max(0.2, 1 - (margin / std::max(length(out), 0.01)))));
  }
  edge.push_back(edge.front());
  const Inches round = line_length(edge);
  const int count = std::max(1, static_cast<int>(std::lround(round / spacing)));
  Places places = scatter(spacing * 0.8, margin + (spacing * 0.55));
  for (int each = 0; each < count; ++each)
    places.push_back(place_along(edge, round * (each + vary(0, 0.3)) / count).at);
  std::ranges::reverse(places);
  return places;
}

Polygon Sketch::ring(Inches inset) const {
  std::vector<Inches> radii;
  radii.reserve(outline_.size());
  for (std::size_t i = 0; i < outline_.size(); ++i) radii.push_back(std::max(distance(outline_[i], hearts()[i]), 0.01));
  const std::size_t count = radii.size();
  const double share = std::clamp(inset / inradius(), 0.0, 1.0);
  Polygon inner;
  inner.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    Inches mean = 0;
    for (std::size_t near = 0; near < 5; ++near) mean += radii[(i + (2 * count) + near - 2) % count] / 5;
    const Inches radius = std::lerp(radii[i], std::min(radii[i], mean), share);
    // A long arm gives up more than the inset, so that the innermost ring is small every way.
    inner.push_back(between(hearts()[i], outline_[i],
                            std::max(0.0, std::lerp(radius - inset, radius * (1 - share), 0.55)) / radii[i]));
  }
  return inner;
}

Inches Sketch::inradius() const {
  if (hearts().front() == hearts().back() && hearts().front() == Point{})
    return std::max(0.1, length(std::ranges::min(outline_, {}, squared_length)));
  Inches sum = 0;
  for (std::size_t i = 0; i < outline_.size(); ++i) sum += distance(outline_[i], hearts()[i]);
  return std::max(0.1, 0.8 * sum / static_cast<double>(outline_.size()));
}

QColor Sketch::lit(const QColor& colour, Point facing) const {
  const double sunny = dot(facing, sun_) / std::max(length(facing), 1e-9);
  return sunny > 0 ? palette::mixed(colour, {0xFF, 0xF6, 0xDC}, 0.26 * sunny)
                   : palette::mixed(colour, {0x24, 0x1C, 0x30}, -0.36 * sunny);
}

void Sketch::fill(const QPainterPath& shape, const QColor& colour) const {
  if (is_casting()) return;
  // See-through shapes that overlap must be filled as one, or they would darken each other.
  if (colour.alpha() < 255) {
    fill_shape(painter_, cut_shape(shape), colour);
  } else {
    fill_marks(painter_, cut_shape(shape), colour);
  }
}

void Sketch::fill(const Tones& tones) const {
  for (const Tone& tone : tones) fill(tone.shapes, tone.colour);
}

void Sketch::draw(const QPainterPath& shape, const QColor& colour, const QColor& edge) const {
  if (!is_casting()) paint_marks(painter_, cut_shape(shape), colour, round_pen(edge, kLineWidth * 0.8));
}

void Sketch::stroke(const QPainterPath& line, const QColor& colour, Inches width) const {
  if (!is_casting()) stroke_marks(painter_, cut_line(line), round_pen(colour, width));
}

void Sketch::shade_behind(const QPainterPath& shape, Inches reach, double strength) {
  if (is_casting()) return;
  if (!std::exchange(has_laid_shadows_, true)) shadows_.paint(painter_);
  fill_marks(painter_, in_lee(cut_shape(shape), reach), palette::faded(palette::kShadow, strength));
}

void Sketch::shadow(const QPainterPath& shape, Inches height) {
  if (is_casting()) shadows_.add_solid(cut_shape(shape), height * (1.3 + (10 * height)));
  shade_behind(shape, 0.55 * height, 0.5);
}

void Sketch::leaf_shadow(const QPainterPath& shape, Inches length) {
  if (is_casting()) shadows_.add_raised(cut_shape(shape), length);
  shade_behind(shape, 0.28 * length, 0.7);
}

void Sketch::solid(const QPainterPath& shape, const QColor& colour, Inches height) {
  shadow(shape, height);
  draw(shape, colour);
}

void Sketch::draw_fine(const QPainterPath& shape, const QColor& colour) const {
  if (!is_casting()) paint_marks(painter_, cut_shape(shape), colour, round_pen(colour.darker(170), kLineWidth * 0.5));
}

void Sketch::pole(const QPainterPath& line, const QColor& colour, Inches width) const {
  stroke(line, colour.darker(185), width + (kLineWidth * 1.1));
  stroke(line, colour, width);
}

void Sketch::band(const QPainterPath& line, const QColor& colour, Inches width) const {
  stroke_shape(painter_, cut_line(line), flat_pen(colour, width));
}

void Sketch::dashes(const QPainterPath& line, const Dashes& pattern) const {
  if (!is_casting()) dash_marks(painter_, cut_line(line), pattern);
}

void Sketch::area(const QPainterPath& shape, const QColor& colour) const {
  fill(shape, colour);
  stroke(shape, palette::faded(QColor(colour.rgb()).darker(190), 0.8), kLineWidth * 0.8);
}

Polygon plank(Point centre, Inches across, Inches down, Degrees turn) {
  return moved(turned(box_round({}, {across / 2, down / 2}).corners(), turn), centre);
}

}  // namespace terrain::art
