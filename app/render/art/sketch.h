#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "app/render/art/shadows.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "core/board/board.h"
#include "core/plan/chance.h"

namespace terrain::art {

inline constexpr Inches kLineWidth = 0.05;

using Places = std::vector<Point>;

/// Shapes of one colour, which are gathered so that they can be painted at a stroke.
struct Tone {
  QColor colour;
  QPainterPath shapes = heap();
};
using Tones = std::vector<Tone>;
Tones tones_of(std::initializer_list<QColor> colours);

/// Where a drawing lies on the table, and what varies it.
struct Footprint {
  Point centre;
  Degrees turn = 0;
  LookSeed look = 0;
  /// Around the origin, before it is turned.
  Polygon outline;

  /// Half of the drawings on a plain oblong are mirrored, so that two of a type differ at a glance.
  [[nodiscard]] bool is_mirrored() const {
    return outline.size() == 4 && look % 2 == 1 && length(bounds(outline).centre()) < 0.05;
  }
  /// From the drawing's own coordinates to the table's.
  [[nodiscard]] QTransform placing() const {
    return QTransform::fromTranslate(centre.x, centre.y).rotate(turn).scale(is_mirrored() ? -1 : 1, 1);
  }
};

/// A place in a box, given as shares of its width and height.
inline Point point_in(const Box& box, double across, double down) {
  return box.corner() + Point{box.width() * across, box.height() * down};
}

/// Each drawing is made twice. The first time it paints nothing, and only gathers its shadows. The second time they are
/// all laid when the first is asked for, so that what comes before that is the ground which they fall on.
enum class Pass : std::uint8_t { Casting, Painting };

/// A painter set up for one drawing: inches around its middle, before it is turned. The sun stays in the northwest
/// of the table however the drawing is turned, and the same look seed gives the same drawing.
class Sketch {
 public:
  Sketch(QPainter& painter, const Footprint& footprint, Shadows& shadows, Pass pass);

  /// Detail that casts no shadow may be skipped in this pass, if it draws no random number.
  [[nodiscard]] bool is_casting() const { return pass_ == Pass::Casting; }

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
  [[nodiscard]] Point at(double across, double down) const { return point_in(box_, across, down); }
  [[nodiscard]] Box part(double left, double top, double right, double bottom) const {
    return bounds(at(left, top), at(right, bottom));
  }

  double vary(double lowest, double highest) { return chance_.between(lowest, highest); }
  int pick(int lowest, int highest) { return chance_.from(lowest, highest); }
  /// The step turned by up to `stray` either way, and scaled by a share between those two.
  Point veer(Point way, Degrees stray, double least_share, double most_share);
  template <typename Items>
  decltype(auto) one_of(Items& items) {
    return items.at(static_cast<std::size_t>(pick(0, static_cast<int>(items.size()) - 1)));
  }
  /// The colour, a little lighter or darker.
  QColor varied(const QColor& colour, int percent = 10) { return colour.lighter(100 + pick(-percent, percent)); }
  /// Points about `spacing` apart that lie `margin` or more inside the outline, in no order. There is at least one.
  Places scatter(Inches spacing, Inches margin);

  /// Points just inside the outline and then all over it, which leaves no bald patch at the edge.
  Places cover(Inches spacing, Inches margin);

  /// The shape moved so far away from the sun.
  [[nodiscard]] QPainterPath in_lee(const QPainterPath& shape, Inches by) const {
    return shape.translated(to_qt(sun_ * -by));
  }
  /// The colour of a surface that slopes down towards `facing`.
  [[nodiscard]] QColor lit(const QColor& colour, Point facing) const;
  /// The outline, smoothed and scaled about the middle.
  [[nodiscard]] QPainterPath patch(double scale = 1) const { return scaled(smooth_path(outline_), scale); }
  /// The outline drawn in by about so much all round. The further in it lies, the rounder it is.
  [[nodiscard]] Polygon ring(Inches inset) const;
  /// From the middle to the nearest part of the outline, or half the usual breadth of one that bends.
  [[nodiscard]] Inches inradius() const;

  void fill(const QPainterPath& shape, const QColor& colour) const;
  void fill(const Tones& tones) const;
  /// Its edge is a darker tone of its colour.
  void draw(const QPainterPath& shape, const QColor& colour) const { draw(shape, colour, colour.darker(165)); }
  void draw(const QPainterPath& shape, const QColor& colour, const QColor& edge) const;
  void stroke(const QPainterPath& line, const QColor& colour, Inches width) const;
  void line(Point from, Point to, const QColor& colour, Inches width) const {
    stroke(line_path(from, to), colour, width);
  }
  /// The shadow of a solid. A wall is about 0.15 high, a house 0.26 and a tower 0.4.
  void shadow(const QPainterPath& shape, Inches height);
  /// The shadow of leaves, which fall this far from under them.
  void leaf_shadow(const QPainterPath& shape, Inches length);
  /// A thing that stands on the ground: its shadow, then itself.
  void solid(const QPainterPath& shape, const QColor& colour, Inches height);
  /// With a fine edge in a darker shade of its own colour, for small things that come in numbers.
  void draw_fine(const QPainterPath& shape, const QColor& colour) const;
  /// A line with a darker edge.
  void pole(const QPainterPath& line, const QColor& colour, Inches width) const;
  /// A wide line with square ends and corners.
  void band(const QPainterPath& line, const QColor& colour, Inches width) const;
  void dashes(const QPainterPath& line, const Dashes& pattern) const;
  /// Round dots along a line, which cost an SVG no more than the line does.
  void dots(const QPainterPath& line, const QColor& colour, Inches width, Inches spacing) const {
    dashes(line, {colour, width, spacing * 0.05, spacing * 0.95});
  }
  /// The ground of an area piece. The thin edge shows players where it ends.
  void area(const QColor& colour) const { area(patch(), colour); }
  void area(const QPainterPath& shape, const QColor& colour) const;

  /// The ground of a field, which is an oblong unless players have shaped it. A field's crop is drawn for the oblong,
  /// so from here on all is cut to a headland inside any other outline.
  void plot(const QColor& colour, Inches corner_radius);
  /// True where something of this radius lies wholly in what is not cut away.
  [[nodiscard]] bool has_room_at(Point place, Inches radius) const;
  /// The outline drawn in by so much, with its corners kept sharp.
  [[nodiscard]] Polygon inside_edge(Inches by) const;
  void stop_cutting() { bed_.clear(); }
  /// False for a field that players have shaped.
  [[nodiscard]] bool is_oblong() const;

 private:
  [[nodiscard]] bool is_cut() const { return !bed_.empty(); }
  /// For each corner of the outline, the place that it is drawn in towards. That is the middle, wherever the middle
  /// looks out on the whole outline.
  [[nodiscard]] const Places& hearts() const;
  [[nodiscard]] QPainterPath cut_shape(const QPainterPath& shape) const;
  [[nodiscard]] QPainterPath cut_line(const QPainterPath& line) const;
  /// Lays all the shadows, the first time, and shades whatever of the drawing lies just behind this shape.
  void shade_behind(const QPainterPath& shape, Inches reach, double strength);

  QPainter& painter_;
  PainterScope scope_;
  Chance chance_;
  Polygon outline_;
  Box box_;
  Polygon bed_;
  mutable Places hearts_;
  Point sun_;
  Point up_;
  Shadows& shadows_;
  Pass pass_;
  bool has_laid_shadows_ = false;
};

/// A rectangle about its centre, turned.
Polygon plank(Point centre, Inches across, Inches down, Degrees turn = 0);
inline QPainterPath oblong(Point centre, Inches across, Inches down, Degrees turn = 0) {
  return polygon_path(plank(centre, across, down, turn));
}

}  // namespace terrain::art
