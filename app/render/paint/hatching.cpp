#include "app/render/paint/hatching.h"

#include <algorithm>
#include <array>
#include <functional>
#include "app/render/paint/fast_paint.h"
#include "core/rules/catalogue.h"

namespace terrain {
namespace {

constexpr double kFineLine = 0.045;

/// The widths of a black line, of a white one down its middle, and of dots or dashes.
struct EdgingLook {
  std::string_view word;
  double line = 0;
  double hollow = 0;
  double beads = 0;
  double bead_length = 0.01;
  double gap = 0;
};
/// In the order of `Edging`.
constexpr std::array<EdgingLook, 7> kEdgings{{{.word = "fine", .line = 0.06},
                                              {.word = "heavy", .line = 0.18},
                                              {.word = "dashed", .beads = 0.08, .bead_length = 0.45, .gap = 0.32},
                                              {.word = "dotted", .beads = 0.11, .gap = 0.27},
                                              {.word = "posts", .line = 0.05, .beads = 0.24, .gap = 0.8},
                                              {.word = "double", .line = 0.28, .hollow = 0.17},
                                              {.word = "none"}}};

/// Gives the lines for a shape. Their gaps grow with the unit.
using Hatching = std::function<QPainterPath(const Polygon& shape, Inches unit)>;

/// Parallel lines across the shape, turned by `slant` from level.
void add_ruled(QPainterPath& lines, const Polygon& shape, Degrees slant, Inches spacing) {
  const Polygon level = turned(shape, -slant);
  const Box box = bounds(level);
  const int rows = std::max(1, static_cast<int>(box.height() / spacing));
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
      add_line(lines, turned(Point{cuts[i], y}, slant), turned(Point{cuts[i + 1], y}, slant));
  }
}

Hatching ruled(const std::vector<Degrees>& slants, double spacing) {
  return [=](const Polygon& shape, Inches unit) {
    QPainterPath lines;
    for (const Degrees slant : slants) add_ruled(lines, shape, slant, spacing * unit);
    return lines;
  };
}

/// A small sign of this radius, in staggered rows, wherever it fits whole.
Hatching strewn(const QPainterPath& sign, double radius, double spacing) {
  return [=](const Polygon& shape, Inches unit) {
    const Box box = bounds(shape);
    const Inches step = spacing * unit;
    const int across = static_cast<int>(box.width() / step / 2) + 1;
    const int down = static_cast<int>(box.height() / step / 1.6) + 1;
    const QPainterPath sized = scaled(sign, radius * unit);
    QPainterPath signs;
    for (int row = -down; row <= down; ++row) {
      for (int column = -across; column <= across; ++column) {
        const Point at = box.centre() + Point{column + (0.5 * (std::abs(row) % 2)), row * 0.8} * step;
        if (inside(shape, at) && gap_to_sides(shape, at) > radius * unit * 1.25)
          signs.addPath(sized.translated(to_qt(at)));
      }
    }
    return signs;
  };
}

QPainterPath strokes_of(const std::vector<Polyline>& lines, QPainterPath path = {}) {
  for (const Polyline& line : lines) path.addPath(line_path(line));
  return path;
}

Polygon shrunk(Polygon shape, double share) {
  const Point middle = bounds(shape).centre();
  for (Point& point : shape) point = between(middle, point, share);
  return shape;
}

Hatching contours(const std::vector<double>& shares) {
  return [=](const Polygon& shape, Inches /*unit*/) {
    QPainterPath rings;
    for (const double share : shares) rings.addPath(smooth_path(shrunk(shape, share)));
    return rings;
  };
}

QPainterPath slopes_of(Polygon shape, Inches unit) {
  const Point middle = bounds(shape).centre();
  QPainterPath marks = polygon_path(shrunk(shape, 0.62));
  shape.push_back(shape.front());
  const int count = std::max(8, static_cast<int>(line_length(shape) / (0.5 * unit)));
  for (int each = 0; each < count; ++each) {
    const Point foot = place_along(shape, line_length(shape) * each / count).at;
    add_line(marks, between(middle, foot, 0.62), between(middle, foot, each % 2 == 0 ? 0.94 : 0.8));
  }
  return marks;
}

struct HatchLook {
  std::string_view word;
  Hatching draw;
};

/// In the order of `Hatch`.
const std::vector<HatchLook>& hatch_looks() {
  static const std::vector<HatchLook> looks{
      {"none", ruled({}, 1)},
      {"rising", ruled({-45}, 0.55)},
      {"falling", ruled({45}, 0.55)},
      {"dense", ruled({-45}, 0.22)},
      {"crossed", ruled({-45, 45}, 0.45)},
      {"level", ruled({0}, 0.6)},
      {"upright", ruled({90}, 0.6)},
      {"mesh", ruled({0, 90}, 0.4)},
      {"dots", strewn(circle_path({}, 1), 0.035, 0.6)},
      {"rings", strewn(circle_path({}, 1), 0.24, 1.2)},
      {"trees", strewn(strokes_of({{{0, 0.1}, {0, 1}}}, circle_path({0, -0.3}, 0.7)), 0.42, 1.15)},
      {"tufts",
       strewn(strokes_of({{{-1, -0.5}, {-0.4, 0.7}}, {{0, -0.9}, {0, 0.7}}, {{1, -0.5}, {0.4, 0.7}}}), 0.26, 1.1)},
      {"waves", strewn(strokes_of({{{-1, 0.2}, {-0.5, -0.2}, {0, 0.2}, {0.5, -0.2}, {1, 0.2}}}), 0.36, 1.15)},
      {"rocks", strewn(polygon_path(Polygon{{-1, 0.7}, {0, -0.9}, {1, 0.7}}), 0.25, 1.15)},
      {"plusses", strewn(strokes_of({{{-1, 0}, {1, 0}}, {{0, -1}, {0, 1}}}), 0.18, 0.85)},
      {"contour", contours({0.6})},
      {"contours", contours({0.84, 0.62, 0.4})},
      {"slopes", slopes_of}};
  return looks;
}

}  // namespace

void paint_marking(QPainter& painter, const Polygon& shape, Marking marking, Inches unit) {
  const QPainterPath edge = polygon_path(shape);
  fill_shape(painter, edge, Qt::white);
  const HatchLook& hatch = hatch_looks().at(static_cast<std::size_t>(marking.hatch));
  stroke_marks(painter, hatch.draw(shape, unit), round_pen(Qt::black, kFineLine * unit));
  const EdgingLook& border = kEdgings.at(static_cast<std::size_t>(marking.border));
  if (border.line > 0) stroke_shape(painter, edge, round_pen(Qt::black, border.line * unit));
  if (border.hollow > 0) stroke_shape(painter, edge, round_pen(Qt::white, border.hollow * unit));
  if (border.beads > 0)
    stroke_dashed(painter, edge, {Qt::black, border.beads * unit, border.bead_length * unit, border.gap * unit});
}

Marking marking_of(std::string_view kind) {
  static const WordLists kinds = built_in_word_lists("hatchings.toml", "kinds");
  const auto words = kinds.find(kind);
  if (words == kinds.end()) return {Hatch::Upright, Edging::Fine};
  return {static_cast<Hatch>(std::ranges::find(hatch_looks(), words->second.at(0), &HatchLook::word) -
                             hatch_looks().begin()),
          static_cast<Edging>(std::ranges::find(kEdgings, words->second.at(1), &EdgingLook::word) - kEdgings.begin())};
}

}  // namespace terrain
