#include "app/render/art/batches.h"

#include <QPaintEngine>
#include <vector>

namespace terrain::art {
namespace {

bool is_raster(const QPainter& painter) {
  return painter.isActive() && painter.paintEngine()->type() == QPaintEngine::Raster;
}

std::vector<QPainterPath> batches_for(const QPainter& painter, const QPainterPath& marks) {
  return is_raster(painter) ? marks_in(marks) : std::vector{marks};
}

}  // namespace

std::vector<QPainterPath> marks_in(const QPainterPath& marks) {
  std::vector<QPainterPath> parts;
  for (int i = 0; i < marks.elementCount(); ++i) {
    const QPainterPath::Element element = marks.elementAt(i);
    if (element.isMoveTo()) parts.emplace_back(element).setFillRule(marks.fillRule());
    if (element.isLineTo()) parts.back().lineTo(element);
    if (element.isCurveTo()) parts.back().cubicTo(element, marks.elementAt(i + 1), marks.elementAt(i + 2));
  }
  return parts;
}

void stroke_marks(QPainter& painter, const QPainterPath& marks, const QPen& pen) {
  for (const QPainterPath& batch : batches_for(painter, marks)) painter.strokePath(batch, pen);
}

void dash_marks(QPainter& painter, const QPainterPath& marks, const Dashes& dashes) {
  for (const QPainterPath& batch : batches_for(painter, marks)) stroke_dashed(painter, batch, dashes);
}

void fill_marks(QPainter& painter, const QPainterPath& marks, const QColor& colour) {
  const QBrush brush(colour);
  for (const QPainterPath& batch : batches_for(painter, marks)) painter.fillPath(batch, brush);
}

void paint_marks(QPainter& painter, const QPainterPath& marks, const QColor& fill, const QPen& edge) {
  if (is_raster(painter)) {
    fill_marks(painter, marks, fill);
    stroke_marks(painter, marks, edge);
  } else {
    paint_shape(painter, marks, fill, edge);
  }
}

}  // namespace terrain::art
