#include "app/render/ground/ground_painter.h"

#include "app/render/paint/fast_paint.h"

namespace terrain {
namespace {

/// A PDF or an SVG may be shown at any size.
constexpr double kFinenessOnBitmap = 6;
constexpr double kFinenessOnPaper = 10;
constexpr double kPaleness = 0.8;

}  // namespace

Box shown_part(const QPainter& painter, TableSize table) {
  if (!is_raster(painter)) return table.box();
  return table.box().within(from_qt(painter.worldTransform().inverted().mapRect(QRectF(painter.window()))));
}

void paint_colours(QPainter& painter, GroundColours colours, double paleness) {
  if (colours.pixels.isNull()) return;
  if (paleness > 0) {
    QPainter onto(&colours.pixels);
    onto.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    onto.fillRect(colours.pixels.rect(), palette::faded(palette::kPaper, paleness));
  }
  const PainterScope scope(painter);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.drawImage(to_qt(colours.area), colours.pixels);
}

void paint_ground(QPainter& painter, const Scenery& scenery, Style style) {
  const Box part = shown_part(painter, scenery.table);
  if (part.width() <= 0 || part.height() <= 0) return;
  paint_colours(painter, ground_colours(scenery, part, is_raster(painter) ? kFinenessOnBitmap : kFinenessOnPaper),
                style == Style::Pale ? kPaleness : 0);
  if (style == Style::Pale) return;

  const PainterScope scope(painter, QTransform());
  paint_ground_marks(painter, scenery, part, ground_style(scenery.ground));
}

}  // namespace terrain
