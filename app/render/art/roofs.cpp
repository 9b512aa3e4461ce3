#include "app/render/art/roofs.h"

namespace terrain::art {
namespace {

struct Slope {
  Point eave_from;
  Point eave_to;
  Point ridge_to;
  Point ridge_from;

  [[nodiscard]] Point fall() const { return between(eave_from, eave_to, 0.5) - between(ridge_from, ridge_to, 0.5); }
  /// From the start of the eave, as shares of the way along it and up to the ridge.
  [[nodiscard]] Point at(double along, double up) const {
    return between(between(eave_from, eave_to, along), between(ridge_from, ridge_to, along), up);
  }
};

/// Courses of tiles, some a little lighter and some a little darker than the rest.
void lay_tiles(Sketch& sketch, const Slope& slope, const QColor& colour) {
  constexpr Inches kTileWidth = 0.3;
  const int courses = std::clamp(static_cast<int>(length(slope.fall()) / 0.26), 2, 30);
  Tones odd = tones_of({colour.darker(109), colour.lighter(108)});
  QPainterPath laps;
  for (int course = 0; course < courses; ++course) {
    const double up = static_cast<double>(course) / courses;
    const double next = (course + 1.0) / courses;
    if (course > 0) add_line(laps, slope.at(0, up), slope.at(1, up));
    const Point start = slope.at(0, next);
    const Point end = slope.at(1, next);
    const Point drop = slope.fall() * (1.0 / courses);
    const int tiles = steps_in(distance(start, end), kTileWidth, 40);
    for (int tile = 0; tile < tiles; ++tile) {
      const auto tone = static_cast<std::size_t>(sketch.pick(0, 4));
      if (tone >= odd.size() || sketch.is_casting()) continue;
      const Point from = between(start, end, static_cast<double>(tile) / tiles);
      const Point to = between(start, end, (tile + 1.0) / tiles);
      odd.at(tone).shapes.addPath(polygon_path(Polygon{from, to, to + drop, from + drop}));
    }
  }
  sketch.fill(odd);
  sketch.stroke(laps, colour.darker(126), kLineWidth * 0.55);
}

void lay_thatch(Sketch& sketch, const Slope& slope, const QColor& colour) {
  const int straws = steps_in(distance(slope.eave_from, slope.eave_to), 0.17, 48);
  QPainterPath lines;
  for (const double course : {0.0, 0.33, 0.66}) {
    for (int straw = 0; straw < straws; ++straw) {
      const double along = (straw + sketch.vary(0.1, 0.9)) / straws;
      const Point foot = slope.at(along, course + sketch.vary(0, 0.04));
      add_line(lines, foot, slope.at(along, course + sketch.vary(0.12, 0.3)));
    }
  }
  sketch.stroke(lines, colour.darker(135), kLineWidth * 0.6);
}

void lay_boards(Sketch& sketch, const Slope& slope, const QColor& colour) {
  const int boards = steps_in(distance(slope.eave_from, slope.eave_to), 0.3);
  QPainterPath lines;
  for (int board = 1; board < boards; ++board) {
    const double along = static_cast<double>(board) / boards;
    add_line(lines, slope.at(along, 0), slope.at(along, 1));
  }
  sketch.stroke(lines, colour.darker(145), kLineWidth * 0.7);
}

void lay_snow(Sketch& sketch, const Slope& slope) {
  const int sags = steps_in(distance(slope.eave_from, slope.eave_to), 0.7);
  QPainterPath snow(to_qt(slope.ridge_to));
  snow.lineTo(to_qt(slope.ridge_from));
  snow.lineTo(to_qt(slope.at(0, 0.25)));
  for (int sag = 1; sag <= sags; ++sag) {
    const Point lip = slope.at((sag - 0.5) / sags, sketch.vary(0.02, 0.16));
    snow.quadTo(to_qt(lip), to_qt(slope.at(static_cast<double>(sag) / sags, sketch.vary(0.2, 0.36))));
  }
  const double sunny = dot(slope.fall(), sketch.sun()) / length(slope.fall());
  sketch.fill(snow, palette::mixed(palette::kSnow, palette::kSnowShade, std::clamp(0.4 - (0.6 * sunny), 0.0, 1.0)));
}

void roof_slope(Sketch& sketch, const Slope& slope, const QColor& colour, Roofing roofing) {
  if (length(slope.fall()) < 0.01) return;
  const QColor lit = sketch.lit(colour, slope.fall());
  const QPainterPath shape = polygon_path(Polygon{slope.eave_from, slope.eave_to, slope.ridge_to, slope.ridge_from});
  sketch.fill(shape, lit);
  if (roofing == Roofing::Tiles) lay_tiles(sketch, slope, lit);
  if (roofing == Roofing::Thatch) lay_thatch(sketch, slope, lit);
  if (roofing == Roofing::Boards || roofing == Roofing::Snow) lay_boards(sketch, slope, lit);
  if (roofing == Roofing::Snow) lay_snow(sketch, slope);
  sketch.stroke(shape, lit.darker(155), kLineWidth * 0.7);
}

}  // namespace

void roof(Sketch& sketch, const Box& box, const QColor& colour, Ends ends, Roofing roofing) {
  const bool runs_across = box.width() >= box.height();
  const Inches half_span = std::min(box.width(), box.height()) / 2;
  const Inches half_ridge = (std::max(box.width(), box.height()) / 2) - (ends == Ends::Hipped ? half_span : 0);
  const Point along = runs_across ? Point{half_ridge, 0} : Point{0, half_ridge};
  const Point first = box.centre() - along;
  const Point last = box.centre() + along;
  const Point start{box.left, box.top};
  const Point end{box.right, box.bottom};
  const Point beside_last = runs_across ? Point{box.right, box.top} : Point{box.left, box.bottom};
  const Point beside_first = runs_across ? Point{box.left, box.bottom} : Point{box.right, box.top};
  sketch.shadow(box_path(box), 0.26);
  roof_slope(sketch, {start, beside_last, last, first}, colour, roofing);
  roof_slope(sketch, {beside_first, end, last, first}, colour, roofing);
  roof_slope(sketch, {start, beside_first, first, first}, colour, roofing);
  roof_slope(sketch, {beside_last, end, last, last}, colour, roofing);
  if (roofing == Roofing::Snow) return;
  const double size = std::min(1.0, half_span / 0.5);
  sketch.line(first, last, colour.darker(150), 0.15 * size);
  sketch.line(first, last, colour.lighter(125), 0.09 * size);
}

void flat_roof(Sketch& sketch, const Box& box, const QColor& colour, Inches height) {
  const Box terrace = inset(box, 0.22 * sketch.detail());
  tall_shadow(sketch, box, height);
  sketch.draw(box_path(box, 0.08), colour.lighter(116));
  sketch.draw(box_path(terrace), colour.darker(122), colour.darker(190));
  // What is left when the parapet's shadow is taken away.
  sketch.fill(box_path(terrace.within(terrace.moved(sketch.sun() * (-0.16 * sketch.detail())))), colour);
}

void dome(Sketch& sketch, Point centre, Inches radius, const QColor& colour) {
  sketch.solid(circle_path(centre, radius), colour.darker(120), radius * 0.3);
  sketch.fill(circle_path(centre + sketch.sun() * (radius * 0.16), radius * 0.76), colour);
  sketch.fill(circle_path(centre + sketch.sun() * (radius * 0.34), radius * 0.36), colour.lighter(116));
  sketch.draw_fine(circle_path(centre, radius * 0.11), palette::kGold);
}

void tall_shadow(Sketch& sketch, const Box& box, Inches height) {
  sketch.shadow(box_path(box), std::min(0.36, 0.2 + (0.2 * height)));
}

void yard(Sketch& sketch, const QColor& colour) {
  sketch.area(box_path(sketch.box(), 0.12), palette::mixed(colour, palette::kEarth, colour.blue() > 0xC8 ? 0 : 0.45));
}

void decking(Sketch& sketch, const Box& box, const QColor& colour) {
  sketch.solid(box_path(box), colour, 0.1);
  sketch.band(box.width() > box.height() ? rows_in(box, 0.22) : columns_in(box, 0.22), colour.darker(135),
              kLineWidth * 0.6);
}

void stairs(Sketch& sketch, const Box& box, const QColor& colour) {
  sketch.solid(box_path(box), colour, 0.1);
  sketch.band(rows_in(box, 0.2 * sketch.detail()), colour.darker(180), kLineWidth);
}

void awning(Sketch& sketch, const Box& box, const QColor& stripe) {
  const int stripes = steps_in(box.width(), 0.42 * sketch.detail());
  sketch.shadow(box_path(box), 0.2);
  const QColor cloth{0xE8, 0xDC, 0xBC};
  sketch.fill(box_path(box), cloth);
  sketch.band(columns_in(box, box.width() / stripes), palette::mixed(stripe, cloth, sketch.vary(0.35, 0.7)),
              box.width() / stripes / 2);
  const std::vector<Box> slopes = cells_of(box, 1, 2);
  sketch.fill(box_path(sketch.sun().y < 0 ? slopes.back() : slopes.front()), palette::faded(palette::kShadow, 0.6));
  sketch.stroke(box_path(box), cloth.darker(170), kLineWidth * 0.7);
}

void chimney(Sketch& sketch, Point at, double size) {
  sketch.solid(oblong(at, 0.5 * size, 0.5 * size), {0xE8, 0xE0, 0xCE}, 0.2 * size);
  sketch.fill(oblong(at, 0.22 * size, 0.22 * size), palette::kLine);
}

void cannon(Sketch& sketch, Point at, Degrees aim, double size) {
  sketch.draw(oblong(at, 0.5 * size, 0.55 * size, aim), palette::kWood);
  sketch.line(at - heading(aim) * (0.2 * size), at + heading(aim) * (0.62 * size), {0x26, 0x28, 0x2C}, 0.2 * size);
}

}  // namespace terrain::art
