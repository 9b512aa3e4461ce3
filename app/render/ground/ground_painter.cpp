#include "app/render/ground/ground_painter.h"

#include "app/render/ground/ground_colours.h"
#include "app/render/ground/ground_marks.h"
#include "app/render/ground/noise.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/paths.h"

namespace terrain {
namespace {

/// A PDF or an SVG may be shown at any size, and has no grain laid over it.
constexpr double kFinenessOnBitmap = 6;
constexpr double kFinenessOnPaper = 10;
constexpr double kPaleness = 0.8;

/// Specks of light and shade, which tile.
const QImage& grain_tile() {
  static const QImage tile = [] {
    constexpr int kSide = 96;
    const Noise noise(0);
    QImage specks(kSide, kSide, QImage::Format_ARGB32_Premultiplied);
    specks.fill(Qt::transparent);
    for (int at = 0; at < kSide * kSide; ++at) {
      const float value = noise.at(at % kSide, at / kSide);
      if (value < 0.1F) specks.setPixel(at % kSide, at / kSide, qRgba(0, 0, 0, 11));
      if (value > 0.92F) specks.setPixel(at % kSide, at / kSide, qRgba(13, 13, 11, 13));
    }
    return specks;
  }();
  return tile;
}

void paint_grain(QPainter& painter, const Box& part) {
  const QTransform world = painter.worldTransform();
  const PainterScope scope(painter);
  painter.setWorldMatrixEnabled(false);
  painter.setBrushOrigin(world.map(QPointF()).toPoint());
  painter.fillRect(world.mapRect(to_qt(part)).toRect(), QBrush(grain_tile()));
}

}  // namespace

Box shown_part(const QPainter& painter, TableSize table) {
  if (!is_raster(painter)) return table.box();
  const QRectF shown = painter.worldTransform().inverted().mapRect(QRectF(painter.window()));
  return table.box().within({shown.left(), shown.top(), shown.right(), shown.bottom()});
}

void paint_ground(QPainter& painter, const Scenery& scenery, Style style) {
  const Box part = shown_part(painter, scenery.table);
  if (part.width() <= 0 || part.height() <= 0) return;
  const PainterScope scope(painter);
  GroundColours colours = ground_colours(scenery, part, is_raster(painter) ? kFinenessOnBitmap : kFinenessOnPaper);
  if (style == Style::Pale)
    QPainter(&colours.pixels).fillRect(colours.pixels.rect(), palette::faded(palette::kPaper, kPaleness));
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.drawImage(to_qt(colours.area), colours.pixels);
  if (style == Style::Pale) return;
  if (is_raster(painter)) paint_grain(painter, part);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_ground_marks(painter, scenery, part, ground_style(scenery.ground));
}

}  // namespace terrain
