#include "app/render/paint/path_batching.h"

#include <vector>

#include "app/render/paint/paths.h"

namespace terrain::art {
namespace {

std::vector<QPainterPath> batches_for(const QPainter& painter, const QPainterPath& marks) {
  return is_raster(painter) ? marks_in(marks) : std::vector{marks};
}

}  // namespace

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

}  // namespace terrain::art
