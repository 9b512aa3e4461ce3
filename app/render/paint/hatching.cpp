#include "app/render/paint/hatching.h"

#include <algorithm>
#include <array>
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/paths.h"
#include "core/rules/catalogue.h"

namespace terrain {
namespace {

constexpr double kFineLine = 0.045;

/// Parallel lines across the shape, turned by `slant` from level.
QPainterPath ruled(const Polygon& shape, Degrees slant, Inches spacing) {
  const Polygon level = turned(shape, -slant);
  const Box box = bounds(level);
  const int rows = std::max(1, static_cast<int>(box.height() / spacing));
  QPainterPath lines;
  for (int row = 0; row < rows; ++row) {
    const Inches y = box.centre().y + ((row - ((rows - 1) / 2.0)) * spacing);
    std::vector<Inches> cuts;
    for (std::size_t i = 0; i < level.size(); ++i) {
      const Point from = level[i];
      const Point to = level[(i + 1) % level.size()];
      if ((from.y <= y) != (to.y <= y)) cuts.push_back(between(from, to, (y - from.y) / (to.y - from.y)).x);
    }
    std::ranges::sort(cuts);
    for (std::size_t i = 0; i + 1 < cuts.size(); i += 2)
      lines.addPath(line_path(turned(Polyline{{cuts[i], y}, {cuts[i + 1], y}}, slant)));
  }
  return lines;
}

/// A small sign of this radius, in staggered rows, wherever it fits whole.
QPainterPath strewn(const Polygon& shape, const QPainterPath& sign, Inches radius, Inches spacing) {
  const Box box = bounds(shape);
  const int across = static_cast<int>(box.width() / spacing / 2) + 1;
  const int down = static_cast<int>(box.height() / spacing / 1.6) + 1;
  const QPainterPath sized = QTransform::fromScale(radius, radius).map(sign);
  QPainterPath signs;
  for (int row = -down; row <= down; ++row) {
    for (int column = -across; column <= across; ++column) {
      const Point at = box.centre() + Point{column + (row % 2 == 0 ? 0 : 0.5), row * 0.8} * spacing;
      if (inside(shape, at) && gap_to_sides(shape, at) > radius * 1.25) signs.addPath(sized.translated(to_qt(at)));
    }
  }
  return signs;
}

QPainterPath strokes_of(const std::vector<Polyline>& lines) {
  QPainterPath path;
  for (const Polyline& line : lines) path.addPath(line_path(line));
  return path;
}

Polygon shrunk(Polygon shape, double share) {
  const Point middle = bounds(shape).centre();
  for (Point& point : shape) point = between(middle, point, share);
  return shape;
}

QPainterPath rings_in(const Polygon& shape, const std::vector<double>& shares) {
  QPainterPath rings;
  for (const double share : shares) rings.addPath(smooth_path(shrunk(shape, share)));
  return rings;
}

QPainterPath slopes_of(Polygon shape, Inches spacing) {
  const Point middle = bounds(shape).centre();
  QPainterPath marks = polygon_path(shrunk(shape, 0.62));
  shape.push_back(shape.front());
  const int count = std::max(8, static_cast<int>(line_length(shape) / spacing));
  for (int each = 0; each < count; ++each) {
    const Point foot = place_along(shape, line_length(shape) * each / count).at;
    marks.addPath(line_path(Polyline{between(middle, foot, 0.62), between(middle, foot, each % 2 == 0 ? 0.94 : 0.8)}));
  }
  return marks;
}

QPainterPath both(QPainterPath one, const QPainterPath& other) {
  one.addPath(other);
  return one;
}

QPainterPath hatching_of(const Polygon& shape, Hatch hatch, Inches unit) {
  switch (hatch) {
    case Hatch::None:
      break;
    case Hatch::Rising:
      return ruled(shape, -45, 0.55 * unit);
    case Hatch::Falling:
      return ruled(shape, 45, 0.55 * unit);
    case Hatch::Dense:
      return ruled(shape, -45, 0.22 * unit);
    case Hatch::Crossed:
      return both(ruled(shape, -45, 0.45 * unit), ruled(shape, 45, 0.45 * unit));
    case Hatch::Level:
      return ruled(shape, 0, 0.6 * unit);
    case Hatch::Upright:
      return ruled(shape, 90, 0.6 * unit);
    case Hatch::Mesh:
      return both(ruled(shape, 0, 0.4 * unit), ruled(shape, 90, 0.4 * unit));
    case Hatch::Dots:
      return strewn(shape, circle_path({}, 1), 0.035 * unit, 0.6 * unit);
    case Hatch::Rings:
      return strewn(shape, circle_path({}, 1), 0.24 * unit, 1.2 * unit);
    case Hatch::Trees:
      return strewn(shape, both(circle_path({0, -0.3}, 0.7), strokes_of({{{0, 0.1}, {0, 1}}})), 0.42 * unit,
                    1.15 * unit);
    case Hatch::Tufts:
      return strewn(shape, strokes_of({{{-1, -0.5}, {-0.4, 0.7}}, {{0, -0.9}, {0, 0.7}}, {{1, -0.5}, {0.4, 0.7}}}),
                    0.26 * unit, 1.1 * unit);
    case Hatch::Waves:
      return strewn(shape, strokes_of({{{-1, 0.2}, {-0.5, -0.2}, {0, 0.2}, {0.5, -0.2}, {1, 0.2}}}), 0.36 * unit,
                    1.15 * unit);
    case Hatch::Rocks:
      return strewn(shape, polygon_path(Polygon{{-1, 0.7}, {0, -0.9}, {1, 0.7}}), 0.25 * unit, 1.15 * unit);
    case Hatch::Plusses:
      return strewn(shape, strokes_of({{{-1, 0}, {1, 0}}, {{0, -1}, {0, 1}}}), 0.18 * unit, 0.85 * unit);
    case Hatch::Contour:
      return rings_in(shape, {0.6});
    case Hatch::Contours:
      return rings_in(shape, {0.84, 0.62, 0.4});
    case Hatch::Slopes:
      return slopes_of(shape, 0.5 * unit);
  }
  return {};
}

void paint_border(QPainter& painter, const QPainterPath& edge, Edging border, Inches unit) {
  const auto stroke = [&](const QColor& colour, double width) {
    stroke_shape(painter, edge, round_pen(colour, width * unit));
  };
  const auto dash = [&](double width, double dash_length, double space) {
    stroke_dashed(painter, edge, {Qt::black, width * unit, dash_length * unit, space * unit});
  };
  switch (border) {
    case Edging::None:
      break;
    case Edging::Fine:
      stroke(Qt::black, 0.06);
      break;
    case Edging::Heavy:
      stroke(Qt::black, 0.18);
      break;
    case Edging::Dashed:
      dash(0.08, 0.45, 0.32);
      break;
    case Edging::Dotted:
      dash(0.11, 0.01, 0.27);
      break;
    case Edging::Posts:
      stroke(Qt::black, 0.05);
      dash(0.24, 0.01, 0.8);
      break;
    case Edging::Double:
      stroke(Qt::black, 0.28);
      stroke(Qt::white, 0.17);
      break;
  }
}

}  // namespace

void paint_marking(QPainter& painter, const Polygon& shape, Marking marking, Inches unit) {
  const QPainterPath edge = polygon_path(shape);
  fill_shape(painter, edge, Qt::white);
  stroke_marks(painter, hatching_of(shape, marking.hatch, unit), round_pen(Qt::black, kFineLine * unit));
  paint_border(painter, edge, marking.border, unit);
}

Marking marking_of(std::string_view kind) {
  // In the order of `Hatch` and of `Edging`.
  constexpr std::array kHatches{"none",    "rising", "falling", "dense",   "crossed",  "level",
                                "upright", "mesh",   "dots",    "rings",   "trees",    "tufts",
                                "waves",   "rocks",  "plusses", "contour", "contours", "slopes"};
  constexpr std::array kBorders{"fine", "heavy", "dashed", "dotted", "posts", "double"};
  static const WordLists kinds = built_in_word_lists("hatchings.toml", "kinds");
  const auto words = kinds.find(kind);
  if (words == kinds.end()) return {Hatch::Upright, Edging::Fine};
  return {static_cast<Hatch>(std::ranges::find(kHatches, words->second.at(0)) - kHatches.begin()),
          static_cast<Edging>(std::ranges::find(kBorders, words->second.at(1)) - kBorders.begin())};
}

}  // namespace terrain
