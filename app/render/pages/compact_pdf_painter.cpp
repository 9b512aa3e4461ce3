#include "app/render/pages/compact_pdf_painter.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <ranges>
#include <vector>
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"

namespace terrain {
namespace {

/// Coordinates are whole numbers of these.
constexpr int kDotsInInch = 900;
/// A mark that is smaller each way than this many dots is not drawn.
constexpr double kSmallestMark = 3;
/// A curve that bulges from its chord by less than this many dots is drawn as the chord.
constexpr double kFlatCurve = 1.2;
/// A colour with this much alpha is taken to hide what is under it.
constexpr int kHides = 128;

bool is_flat(QPointF from, QPointF first, QPointF second, QPointF to) {
  const auto bulge = [&](QPointF guide) {
    return distance(nearest_on_segment(from_qt(from), from_qt(to), from_qt(guide)), from_qt(guide));
  };
  return 0.75 * std::max(bulge(first), bulge(second)) < kFlatCurve;
}

class CompactPdfEngine : public QPaintEngine {
 public:
  CompactPdfEngine(QPainter& target, const QRectF& shown) : QPaintEngine(AllFeatures), target_(target), shown_(shown) {}

  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  [[nodiscard]] Type type() const override { return User; }
  void updateState(const QPaintEngineState& /*changed*/) override {}
  void drawPixmap(const QRectF& to, const QPixmap& pixmap, const QRectF& from) override {
    target_.drawPixmap(painter()->transform().mapRect(to), pixmap, from);
  }

  /// Only the part that shows goes into the file.
  void drawImage(const QRectF& to, const QImage& image, const QRectF& from,
                 Qt::ImageConversionFlags /*flags*/) override {
    const QRectF place = painter()->transform().mapRect(to);
    const QTransform to_dots = QTransform::fromTranslate(place.left(), place.top())
                                   .scale(place.width() / from.width(), place.height() / from.height())
                                   .translate(-from.left(), -from.top());
    const QRect part = to_dots.inverted().mapRect(shown_).toAlignedRect() & from.toRect();
    target_.setRenderHint(QPainter::SmoothPixmapTransform);
    if (part.isEmpty()) return;
    // A picture is as see-through as the last brush was.
    target_.setBrush(Qt::black);
    target_.drawImage(to_dots.mapRect(QRectF(part)), image.copy(part));
    patches_.push_back({place, [image, to_pixels = to_dots.inverted()](QPointF point) {
                          const QPoint pixel = to_pixels.map(point).toPoint();
                          return image.valid(pixel) ? image.pixelColor(pixel) : Qt::transparent;
                        }});
  }

  using QPaintEngine::drawPolygon;
  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
    QPainterPath path;
    path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
    if (mode != PolylineMode) path.closeSubpath();
    draw(path, mode == PolylineMode ? QBrush() : painter()->brush());
  }

  void drawPath(const QPainterPath& path) override { draw(path, painter()->brush()); }

 private:
  /// Something that has been drawn, and may lie under a see-through line.
  struct Patch {
    QRectF box;
    std::function<QColor(QPointF)> colour_at;
  };

  void draw(const QPainterPath& path, QBrush brush) {
    const QTransform transform = painter()->transform();
    QColor colour = brush.color();
    if (const QGradient* gradient = brush.gradient()) {
      colour = gradient->stops().at(gradient->stops().size() / 2).second;
      brush.setTransform(transform);
    }
    QPen pen = painter()->pen();
    const bool has_edge = pen.style() != Qt::NoPen;
    pen.setWidthF(has_edge ? std::max(1.0, std::round(pen.widthF() * std::sqrt(std::abs(transform.determinant()))))
                           : 0);
    const QPainterPath plain = simplified(transform.map(path), pen.widthF());
    if (plain.isEmpty()) return;
    if (brush.isOpaque() && brush.style() != Qt::NoBrush) {
      patches_.push_back({plain.controlPointRect(),
                          [plain, colour](QPointF point) { return plain.contains(point) ? colour : Qt::transparent; }});
    }
    if (has_edge && pen.color().alpha() < 255)
      pen.setColor(
          palette::mixed(colour_under(plain.elementAt(0)), pen.color(), static_cast<double>(pen.color().alphaF())));
    target_.setPen(pen);
    target_.setBrush(brush);
    target_.drawPath(plain);
  }

  [[nodiscard]] QPainterPath simplified(const QPainterPath& path, double pen_width) const {
    QPainterPath whole;
    whole.setFillRule(path.fillRule());
    QPainterPath mark;
    const auto finish_mark = [&] {
      const QRectF box = mark.controlPointRect().adjusted(-pen_width / 2, -pen_width / 2, pen_width / 2, pen_width / 2);
      if (!mark.isEmpty() && std::max(box.width(), box.height()) >= kSmallestMark && box.intersects(shown_))
        whole.addPath(mark);
    };
    const auto dot_at = [&path](int i) {
      return QPointF(std::round(path.elementAt(i).x), std::round(path.elementAt(i).y));
    };
    for (int i = 0; i < path.elementCount(); ++i) {
      const QPainterPath::Element element = path.elementAt(i);
      if (element.isMoveTo()) {
        finish_mark();
        mark = QPainterPath(dot_at(i));
      } else if (element.isLineTo()) {
        mark.lineTo(dot_at(i));
      } else if (element.isCurveTo() &&
                 is_flat(mark.currentPosition(), element, path.elementAt(i + 1), path.elementAt(i + 2))) {
        mark.lineTo(dot_at(i + 2));
      } else if (element.isCurveTo()) {
        mark.cubicTo(dot_at(i), dot_at(i + 1), dot_at(i + 2));
      }
    }
    finish_mark();
    return whole;
  }

  [[nodiscard]] QColor colour_under(QPointF point) const {
    for (const Patch& patch : std::views::reverse(patches_)) {
      const QColor colour = patch.box.contains(point) ? patch.colour_at(point) : Qt::transparent;
      if (colour.alpha() >= kHides) return colour;
    }
    return palette::kGround;
  }

  QPainter& target_;
  QRectF shown_;
  std::vector<Patch> patches_;
};

class CompactPdfDevice : public QPaintDevice {
 public:
  explicit CompactPdfDevice(QPaintEngine& engine) : engine_(engine) {}
  [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine_; }

 protected:
  [[nodiscard]] int metric(PaintDeviceMetric which) const override {
    constexpr int kSide = 30 * kDotsInInch;
    if (which == PdmWidth || which == PdmHeight) return kSide;
    if (which == PdmDevicePixelRatio) return 1;
    return which == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale()) : kDotsInInch;
  }

 private:
  QPaintEngine& engine_;
};

}  // namespace

void paint_compactly(QPainter& painter, const Box& shown, const std::function<void(QPainter&)>& paint) {
  const PainterScope scope(painter);
  if (painter.paintEngine()->type() != QPaintEngine::Pdf) {
    paint(painter);
    return;
  }
  const double dots = static_cast<double>(kDotsInInch) / painter.device()->logicalDpiX();
  const QTransform to_dots = painter.transform() * QTransform::fromScale(dots, dots);
  painter.setTransform(QTransform::fromScale(1 / dots, 1 / dots));
  CompactPdfEngine engine(painter, to_dots.mapRect(to_qt(shown)));
  CompactPdfDevice device(engine);
  QPainter compact(&device);
  compact.setTransform(to_dots);
  paint(compact);
}

}  // namespace terrain
