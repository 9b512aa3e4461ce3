#pragma once

#include <QPainter>
#include <algorithm>
#include <vector>

#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
#include "core/board/board.h"
#include "core/plan/chance.h"

namespace terrain::art {

inline constexpr Inches kLineWidth = 0.05;

/// A painter set up for one drawing: inches around its middle, before it is turned. The sun stays in the northwest
/// of the table however the drawing is turned, and the same look seed gives the same drawing.
class Sketch {
 public:
  Sketch(QPainter& painter, Point centre, Degrees turn, LookSeed look, Polygon outline);

  [[nodiscard]] QPainter& painter() const { return painter_; }
  [[nodiscard]] const Polygon& outline() const { return outline_; }
  [[nodiscard]] const Box& box() const { return box_; }
  /// One inch towards the sun, and towards the top of the table.
  [[nodiscard]] Point sun() const { return sun_; }
  [[nodiscard]] Point up() const { return up_; }
  /// 1 for a piece of the usual size, and less for one that has shrunk, so that its details shrink too.
  [[nodiscard]] double detail() const;
  /// The shorter side of the footprint.
  [[nodiscard]] Inches breadth() const { return std::min(box_.width(), box_.height()); }
  /// A place on the footprint, or a part of it, given as shares of its width and depth.
  [[nodiscard]] Point at(double across, double down) const;
  [[nodiscard]] Box part(double left, double top, double right, double bottom) const;

  double vary(double lowest, double highest) { return chance_.between(lowest, highest); }
  int pick(int lowest, int highest) { return chance_.from(lowest, highest); }
  /// The colour, a little lighter or darker.
  QColor varied(const QColor& colour, int percent = 10);
  /// Points about `spacing` apart that lie `margin` or more inside the outline, in no order. There is at least one.
  std::vector<Point> scatter(Inches spacing, Inches margin);

  /// The colour of a surface that slopes down towards `facing`.
  [[nodiscard]] QColor lit(const QColor& colour, Point facing) const;
  /// The outline, smoothed and scaled about the middle.
  [[nodiscard]] QPainterPath patch(double scale = 1) const;

  void fill(const QPainterPath& shape, const QColor& colour) const;
  void draw(const QPainterPath& shape, const QColor& colour, const QColor& edge = palette::kLine) const;
  void stroke(const QPainterPath& line, const QColor& colour, Inches width) const;
  void line(Point from, Point to, const QColor& colour, Inches width) const;
  void shadow(const QPainterPath& shape, Inches height) const;
  /// A thing that stands on the ground: its shadow, then itself.
  void solid(const QPainterPath& shape, const QColor& colour, Inches height) const;
  /// With a fine edge in a darker shade of its own colour, for small things that come in numbers.
  void draw_fine(const QPainterPath& shape, const QColor& colour) const;
  /// A line with an inked edge.
  void pole(const QPainterPath& line, const QColor& colour, Inches width) const;
  /// A wide line with square ends and corners.
  void band(const QPainterPath& line, const QColor& colour, Inches width) const;
  /// Round dots along a line, which cost an SVG no more than the line does.
  void dots(const QPainterPath& line, const QColor& colour, Inches width, Inches spacing) const;
  /// The ground of an area piece. The dotted edge shows players where it ends.
  void area(const QColor& colour) const;
  void area(const QPainterPath& shape, const QColor& colour) const;

 private:
  QPainter& painter_;
  PainterScope scope_;
  Chance chance_;
  Polygon outline_;
  Box box_;
  Point sun_;
  Point up_;
};

/// A rectangle about its centre, turned.
Polygon plank(Point centre, Inches across, Inches down, Degrees turn = 0);

}  // namespace terrain::art
