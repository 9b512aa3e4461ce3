#include "app/render/art/shadows.h"

#include <QImage>
#include <algorithm>

#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"

namespace terrain::art {
namespace {

/// On a bitmap the shadows are drawn this coarsely and then enlarged, which softens their edges.
constexpr double kMaskPixelsInInch = 11;
constexpr double kLargestMask = 400;

double twice_signed_area(const Polygon& shape) {
  double twice = 0;
  for (std::size_t i = 0; i < shape.size(); ++i) twice += cross(shape[i], shape[(i + 1) % shape.size()]);
  return twice;
}

}  // namespace

std::vector<Polygon> Shadows::on_table(const QPainterPath& shape) const {
  // Qt flattens curves to half a unit, which here is a twentieth of an inch.
  constexpr double kFineness = 10;
  std::vector<Polygon> all;
  for (const QPolygonF& part : shape.toSubpathPolygons(to_table_ * QTransform::fromScale(kFineness, kFineness))) {
    Polygon& corners = all.emplace_back();
    for (const QPointF corner : part) corners.push_back(from_qt(corner / kFineness));
    if (twice_signed_area(corners) < 0) std::ranges::reverse(corners);
  }
  return all;
}

void Shadows::add(Polygon shape) {
  // Every shape winds the same way, so that overlaps add up and never cancel.
  if (twice_signed_area(shape) < 0) std::ranges::reverse(shape);
  for (Point& corner : shape) corner = table_.nearest(corner);
  shapes_.push_back(std::move(shape));
}

void Shadows::add_solid(const QPainterPath& shape, Inches length) {
  const Point cast = heading(kSunBearing) * -std::min(length, kLongestShadow);
  for (const Polygon& foot : on_table(shape)) {
    Polygon swept;
    swept.reserve(foot.size() + 2);
    const auto is_lee = [&](std::size_t side) {
      return cross(cast, foot[(side + 1) % foot.size()] - foot[side % foot.size()]) > 0;
    };
    for (std::size_t corner = 0; corner < foot.size(); ++corner) {
      const bool was_lee = is_lee(corner + foot.size() - 1);
      swept.push_back(was_lee ? foot[corner] + cast : foot[corner]);
      if (was_lee != is_lee(corner)) swept.push_back(was_lee ? foot[corner] : foot[corner] + cast);
    }
    add(std::move(swept));
  }
}

void Shadows::add_raised(const QPainterPath& shape, Inches length) {
  for (const Polygon& leaves : on_table(shape))
    add(moved(leaves, heading(kSunBearing) * -std::min(length, kLongestShadow)));
}

void Shadows::paint(QPainter& painter) const {
  if (shapes_.empty()) return;
  const PainterScope scope(painter);
  painter.setTransform(to_table_.inverted(), true);
  QPainterPath all = heap();
  for (const Polygon& shape : shapes_) all.addPath(polygon_path(shape));
  if (!is_raster(painter)) {
    fill_shape(painter, all, palette::kShadow);
    return;
  }
  const QRectF area = all.controlPointRect().adjusted(-0.2, -0.2, 0.2, 0.2).intersected(to_qt(table_));
  const double fineness = std::min(kMaskPixelsInInch, kLargestMask / std::max({area.width(), area.height(), 1.0}));
  QImage mask((area.size() * fineness).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
  mask.fill(Qt::transparent);
  QPainter onto(&mask);
  onto.setRenderHint(QPainter::Antialiasing);
  onto.scale(mask.width() / area.width(), mask.height() / area.height());
  onto.translate(-area.topLeft());
  fill_marks(onto, all, QColor(palette::kShadow.rgb()));
  onto.end();
  painter.setOpacity(painter.opacity() * static_cast<double>(palette::kShadow.alphaF()));
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(area, mask);
}

}  // namespace terrain::art
