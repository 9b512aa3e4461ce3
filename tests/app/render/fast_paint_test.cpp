#include "app/render/paint/fast_paint.h"

#include <gtest/gtest.h>
#include <QImage>
#include <array>
#include <functional>

#include "app/render/paint/paths.h"
#include "tests/app/pictures.h"

namespace terrain::test {
namespace {

constexpr int kSwatchPixels = 240;

using Painting = std::function<void(QPainter&)>;

QImage swatch(const QTransform& view, double density, const Painting& paint) {
  QImage image(kSwatchPixels, kSwatchPixels, QImage::Format_RGB32);
  image.setDevicePixelRatio(density);
  image.fill(Qt::white);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setTransform(view * QTransform::fromScale(1 / density, 1 / density));
  paint(painter);
  // Whatever is drawn next must land where it would have.
  painter.fillRect(QRectF(1, 1, 0.5, 0.5), Qt::gray);
  return image;
}

/// Upright, turned, small, squeezed, mirrored and partly off the edge; on a plain screen and on a dense one.
void expect_alike(const Painting& ours, const Painting& qts) {
  const std::array views{QTransform::fromScale(40, 40),
                         QTransform().translate(120, -40).rotate(50).scale(40, 40),
                         QTransform::fromScale(12, 12),
                         QTransform::fromScale(10, 40),
                         QTransform().translate(240, 0).scale(-40, 40),
                         QTransform().translate(-150, 130).scale(40, 40)};
  for (std::size_t i = 0; i < views.size(); ++i) {
    for (const double density : {1.0, 2.0}) {
      const QImage expected = swatch(views.at(i), density, qts);
      EXPECT_LT(difference(swatch(views.at(i), density, ours), expected, 80), 32) << i << " at " << density;
      EXPECT_GT(difference(swatch(views.at(i), density, [](QPainter& /*unused*/) {}), expected, 80), 64) << i;
    }
  }
}

QPainterPath pebble() { return smooth_path(Polygon{{1, 1}, {5, 0.5}, {5.5, 4}, {3, 3}, {1.5, 5.5}}); }

/// The same in straight steps of well under a pixel, which Qt widens exactly.
QPainterPath stepped_pebble() {
  const QPainterPath curve = pebble();
  QPainterPath steps;
  steps.addPolygon(QTransform::fromScale(0.001, 0.001).map(curve.toFillPolygon(QTransform::fromScale(1000, 1000))));
  return steps;
}

TEST(FastPaint, FillsAndStrokesAsQtDoes) {
  const QPen edge = round_pen(Qt::black, 0.3);
  expect_alike([](QPainter& painter) { fill_shape(painter, pebble(), Qt::black); },
               [](QPainter& painter) { painter.fillPath(pebble(), Qt::black); });
  expect_alike([&edge](QPainter& painter) { stroke_shape(painter, stepped_pebble(), edge); },
               [&edge](QPainter& painter) { painter.strokePath(stepped_pebble(), edge); });
  expect_alike([&edge](QPainter& painter) { paint_shape(painter, stepped_pebble(), Qt::gray, edge); },
               [&edge](QPainter& painter) {
                 painter.setPen(edge);
                 painter.setBrush(Qt::gray);
                 painter.drawPath(stepped_pebble());
               });
}

TEST(FastPaint, AWideCurveKeepsItsWidth) {
  const QTransform view = QTransform::fromScale(40, 40);
  const QPen pen = round_pen(Qt::black, 1);
  const QImage ours = swatch(view, 1, [&pen](QPainter& painter) { stroke_shape(painter, pebble(), pen); });
  const QImage exact = swatch(view, 1, [&pen](QPainter& painter) { painter.strokePath(stepped_pebble(), pen); });
  // A pixel too wide or too narrow would be 85.
  EXPECT_LT(difference(ours, exact, 80), 64);
}

TEST(FastPaint, DashesAsQtDoes) {
  const QPainterPath line = line_path(Polyline{{0.5, 1}, {5.5, 1}, {5, 5}});
  QPen pen = round_pen(Qt::black, 0.25);
  pen.setDashPattern({2, 3});
  expect_alike([&line](QPainter& painter) { stroke_dashed(painter, line, {Qt::black, 0.25, 0.5, 0.75}); },
               [&](QPainter& painter) { painter.strokePath(line, pen); });
}

TEST(FastPaint, AWideLineShowsThoughItsMiddleIsOffTheEdge) {
  const QPainterPath line = line_path(Polyline{{-0.5, 1}, {-0.5, 5}});
  const QImage image = swatch(QTransform::fromScale(40, 40), 1,
                              [&line](QPainter& painter) { stroke_shape(painter, line, round_pen(Qt::black, 2)); });
  EXPECT_EQ(image.pixelColor(18, 120), QColor(Qt::black));
  EXPECT_EQ(image.pixelColor(22, 120), QColor(Qt::white));
}

}  // namespace
}  // namespace terrain::test
