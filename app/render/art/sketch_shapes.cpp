/// How a drawing follows an outline that players have shaped.
#include "app/render/art/sketch.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/geometry/curve.h"

namespace terrain::art {
namespace {

/// A mark that is smaller than this is kept whole or left out, as a plant is.
constexpr Inches kLargestWholeMark = 1.9;

/// True when every corner of the outline is seen from the origin, and none is very near to it.
bool lies_round_origin(const Polygon& outline) {
  const Polyline ring = closed(outline);
  const auto turns_right = [&ring](std::size_t i) { return cross(ring[i], ring[i + 1]) > 0; };
  const auto right = static_cast<std::ptrdiff_t>(std::ranges::count_if(indices_of(outline), turns_right));
  const Box box = bounds(outline);
  return (right == 0 || right == std::ssize(outline)) &&
         gap_to_sides(outline, {}) > 0.12 * std::min(box.width(), box.height());
}

/// For each corner, the centre of a large disc that fits in the outline near it.
Places inner_centres(const Polygon& outline) {
  constexpr int kAcross = 22;
  constexpr double kForEachInch = 0.62;
  const Box box = bounds(outline);
  std::vector<std::pair<Point, Inches>> discs{{outline.front(), 0}};
  for (int cell = 0; cell < kAcross * kAcross; ++cell) {
    const int row = cell / kAcross;
    const Point place = point_in(box, ((cell % kAcross) + 0.5) / kAcross, (row + 0.5) / kAcross);
    if (inside(outline, place)) discs.emplace_back(place, gap_to_sides(outline, place));
  }
  const Places rough = mapped(outline, [&discs](Point corner) {
    return std::ranges::max(discs, {},
                            [corner](const std::pair<Point, Inches>& disc) {
                              return disc.second - (kForEachInch * distance(disc.first, corner));
                            })
        .first;
  });
  return mapped(indices_of(rough), [&rough](std::size_t i) {
    Point sum;
    for (std::size_t near = 0; near < 5; ++near) sum = sum + rough[(i + (2 * rough.size()) + near - 2) % rough.size()];
    return sum * 0.2;
  });
}

bool is_whole_mark(const QRectF& extent) { return std::max(extent.width(), extent.height()) < kLargestWholeMark; }

}  // namespace

const Places& Sketch::hearts() const {
  if (hearts_.empty()) hearts_ = lies_round_origin(outline_) ? Places(outline_.size()) : inner_centres(outline_);
  return hearts_;
}

Polygon Sketch::inside_edge(Inches by) const {
  return std::ranges::min({mitred(outline_, by, true), mitred(outline_, -by, true)}, {},
                          [](const Polygon& edge) { return area_of(edge); });
}

bool Sketch::is_oblong() const {
  return outline_.size() == 4 && area_of(outline_) > 0.98 * box_.width() * box_.height();
}

void Sketch::plot(const QColor& colour, Inches corner_radius) {
  area(is_oblong() ? box_path(box_, corner_radius) : polygon_path(outline_), colour);
  if (!is_oblong()) bed_ = inside_edge(0.6 * detail());
}

bool Sketch::has_room_at(Point place, Inches radius) const {
  return !is_cut() || (inside(bed_, place) && gap_to_sides(bed_, place) >= radius);
}

QPainterPath Sketch::cut_shape(const QPainterPath& shape) const {
  if (!is_cut()) return shape;
  QPainterPath kept;
  kept.setFillRule(shape.fillRule());
  for (const QPainterPath& mark : marks_in(shape)) {
    const QRectF extent = mark.controlPointRect();
    if (!is_whole_mark(extent)) {
      kept.addPath(mark.intersected(polygon_path(bed_)));
    } else if (has_room_at(from_qt(extent.center()), std::min(0.25, extent.width() / 2))) {
      kept.addPath(mark);
    }
  }
  return kept;
}

QPainterPath Sketch::cut_line(const QPainterPath& line) const {
  constexpr double kFineness = 20;
  if (!is_cut()) return line;
  QPainterPath kept;
  for (const QPainterPath& mark : marks_in(line)) {
    if (is_whole_mark(mark.controlPointRect())) {
      kept.addPath(cut_shape(mark));
      continue;
    }
    for (const QPolygonF& flat : mark.toSubpathPolygons(QTransform::fromScale(kFineness, kFineness))) {
      Polyline run;
      for (const Point place : resampled(mapped(flat, [](QPointF each) { return from_qt(each / kFineness); }), 0.1)) {
        if (inside(bed_, place)) {
          run.push_back(place);
        } else if (!run.empty()) {
          kept.addPath(line_path(simplified(std::exchange(run, {}), 0.01)));
        }
      }
      if (!run.empty()) kept.addPath(line_path(simplified(run, 0.01)));
    }
  }
  return kept;
}

}  // namespace terrain::art
