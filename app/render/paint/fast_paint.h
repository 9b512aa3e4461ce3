#pragma once

#include <QPainter>

#include "app/render/paint/paths.h"

/// Puts paths on a painter. These look as QPainter's own calls do, but are several times quicker on a bitmap when the
/// painter's unit is many pixels long, as an inch of table is.
namespace terrain {

/// With round ends and joints.
inline QPen round_pen(const QColor& colour, double width) {
  return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}
/// With square ends and corners.
inline QPen flat_pen(const QColor& colour, double width) {
  return {colour, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin};
}

/// All in the painter's own units.
struct Dashes {
  QColor colour;
  double width = 1;
  double dash = 1;
  double gap = 1;
};

/// Whether the painter sets pixels, and does not record shapes as for an SVG or a PDF.
bool is_raster(const QPainter& painter);
/// False only for an area that is off the edge of a bitmap, where there is no need to work out a drawing.
bool could_show(const QPainter& painter, const QRectF& area);

void fill_shape(QPainter& painter, const QPainterPath& shape, const QColor& colour);
void stroke_shape(QPainter& painter, const QPainterPath& line, const QPen& pen);
void stroke_dashed(QPainter& painter, const QPainterPath& line, const Dashes& dashes);
/// Fills a shape, then draws its edge.
void paint_shape(QPainter& painter, const QPainterPath& shape, const QColor& fill, const QPen& edge);

/// Puts the painter back as it was, at the end of the scope.
class PainterScope {
 public:
  explicit PainterScope(QPainter& painter) : painter_(painter) { painter_.save(); }
  /// Meanwhile it paints round this origin, in units so many times as long.
  PainterScope(QPainter& painter, Point origin, double scale) : PainterScope(painter) {
    painter.translate(origin.x, origin.y);
    painter.scale(scale, scale);
  }
  /// Meanwhile it paints round the middle of the box, which something of this size fills.
  PainterScope(QPainter& painter, const Box& box, Point size) : PainterScope(painter, box.centre(), 1) {
    painter.scale(box.width() / size.x, box.height() / size.y);
  }
  /// Meanwhile it paints through this transform, with smooth edges.
  PainterScope(QPainter& painter, const QTransform& transform) : PainterScope(painter) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transform, true);
  }
  Q_DISABLE_COPY_MOVE(PainterScope)
  ~PainterScope() { painter_.restore(); }

 private:
  QPainter& painter_;
};

/// An SVG pays for every call to the painter, so marks are gathered into one path. Qt's rasteriser is the other way
/// about: it takes seconds over a path of hundreds of marks. The `_marks` functions give each what suits it. Marks that
/// overlap look the same either way only if they are opaque.
void stroke_marks(QPainter& painter, const QPainterPath& marks, const QPen& pen);
void dash_marks(QPainter& painter, const QPainterPath& marks, const Dashes& dashes);
void fill_marks(QPainter& painter, const QPainterPath& marks, const QColor& colour);
/// Fills them all, then draws all their edges.
void paint_marks(QPainter& painter, const QPainterPath& marks, const QColor& fill, const QPen& edge);

}  // namespace terrain
