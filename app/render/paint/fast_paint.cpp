#include "app/render/paint/fast_paint.h"

#include <QPaintEngine>
#include <QPainterPathStroker>
#include <cmath>
#include <optional>
#include <vector>

namespace terrain {
namespace {

std::vector<QPainterPath> batches_for(const QPainter& painter, const QPainterPath& marks) {
  return is_raster(painter) ? marks_in(marks) : std::vector{marks};
}

/// Qt cuts a curve that is under one unit long into quarters of a pixel, however straight it is, and a longer one only
/// until it is flat. So it is given paths in pixels, with the painter's own transform set aside for the scope.
class InPixels {
 public:
  explicit InPixels(QPainter& painter) : painter_(painter) { painter_.setWorldMatrixEnabled(false); }
  Q_DISABLE_COPY_MOVE(InPixels)
  ~InPixels() { painter_.setWorldMatrixEnabled(true); }

 private:
  QPainter& painter_;
};

/// Nothing for a painter that does not set pixels, or whose unit is longer one way than another, as on a card in
/// mid-flip.
std::optional<double> pixels_in_unit(const QPainter& painter) {
  if (!is_raster(painter) || !painter.worldMatrixEnabled()) return std::nullopt;
  const QTransform& world = painter.worldTransform();
  const double scale = std::sqrt(std::abs(world.determinant()));
  const double hand = world.determinant() < 0 ? -1 : 1;
  const double distortion = std::abs(world.m11() - (hand * world.m22())) + std::abs(world.m12() + (hand * world.m21()));
  return world.isAffine() && distortion < 1e-6 * scale ? std::optional(scale) : std::nullopt;
}

/// Whether ink that lies within `reach` of the path could land on the bitmap.
bool could_show_near(const QPainter& painter, const QPainterPath& path, double reach) {
  return could_show(painter, path.controlPointRect().adjusted(-reach, -reach, reach, reach));
}

/// Rounding the ends and joints is most of the work of a short line, and does not show on one of two pixels.
QPen plain_if_fine(QPen pen, double scale) {
  const double pixels = pen.widthF() * scale;
  if (pixels <= 1 || pixels > 2.1) return pen;
  if (pen.capStyle() == Qt::RoundCap) pen.setCapStyle(Qt::SquareCap);
  if (pen.joinStyle() == Qt::RoundJoin) pen.setJoinStyle(Qt::BevelJoin);
  return pen;
}

}  // namespace

bool is_raster(const QPainter& painter) {
  return painter.isActive() && painter.paintEngine()->type() == QPaintEngine::Raster;
}

bool could_show(const QPainter& painter, const QRectF& area) {
  if (!is_raster(painter) || !painter.worldMatrixEnabled()) return true;
  return painter.worldTransform().mapRect(area).adjusted(-1, -1, 1, 1).intersects(painter.window());
}

void fill_shape(QPainter& painter, const QPainterPath& shape, const QColor& colour) {
  if (!pixels_in_unit(painter)) {
    painter.fillPath(shape, colour);
  } else if (could_show_near(painter, shape, 0)) {
    const InPixels scope(painter);
    painter.fillPath(painter.worldTransform().map(shape), colour);
  }
}

void stroke_shape(QPainter& painter, const QPainterPath& line, const QPen& pen) {
  const std::optional<double> scale = pixels_in_unit(painter);
  if (!scale || pen.isCosmetic()) {
    painter.strokePath(line, pen);
  } else if (could_show_near(painter, line, pen.widthF() * std::max(1.0, pen.miterLimit()))) {
    QPen in_pixels = plain_if_fine(pen, *scale);
    in_pixels.setWidthF(pen.widthF() * *scale);
    const InPixels scope(painter);
    painter.strokePath(painter.worldTransform().map(line), in_pixels);
  }
}

void stroke_dashed(QPainter& painter, const QPainterPath& line, const Dashes& dashes) {
  // QSvgGenerator sizes the dashes of a thin pen as if it were one unit wide, so the pen is made just that.
  const PainterScope scope(painter);
  painter.scale(dashes.width, dashes.width);
  QPen pen = round_pen(dashes.colour, 1);
  pen.setDashPattern({dashes.dash / dashes.width, dashes.gap / dashes.width});
  const QPainterPath path = scaled(line, 1 / dashes.width);
  // Qt has a quick way of its own with lines of up to a pixel.
  if (pixels_in_unit(painter).value_or(0) <= 1) {
    painter.strokePath(path, pen);
  } else if (could_show_near(painter, path, 1)) {
    for (const QPainterPath& dash : marks_in(QPainterPathStroker(pen).createStroke(path)))
      fill_shape(painter, dash, dashes.colour);
  }
}

void paint_shape(QPainter& painter, const QPainterPath& shape, const QColor& fill, const QPen& edge) {
  if (is_raster(painter)) {
    fill_shape(painter, shape, fill);
    if (edge.style() != Qt::NoPen) stroke_shape(painter, shape, edge);
    return;
  }
  painter.setPen(edge);
  painter.setBrush(fill);
  painter.drawPath(shape);
}

void stroke_marks(QPainter& painter, const QPainterPath& marks, const QPen& pen) {
  for (const QPainterPath& batch : batches_for(painter, marks)) stroke_shape(painter, batch, pen);
}

void dash_marks(QPainter& painter, const QPainterPath& marks, const Dashes& dashes) {
  for (const QPainterPath& batch : batches_for(painter, marks)) stroke_dashed(painter, batch, dashes);
}

void fill_marks(QPainter& painter, const QPainterPath& marks, const QColor& colour) {
  for (const QPainterPath& batch : batches_for(painter, marks)) fill_shape(painter, batch, colour);
}

void paint_marks(QPainter& painter, const QPainterPath& marks, const QColor& fill, const QPen& edge) {
  if (is_raster(painter)) {
    fill_marks(painter, marks, fill);
    stroke_marks(painter, marks, edge);
  } else {
    paint_shape(painter, marks, fill, edge);
  }
}

}  // namespace terrain
