#include "app/window/board/sprites.h"

#include <QElapsedTimer>
#include <utility>

#include "app/render/paint/fast_paint.h"

namespace terrain {
namespace {

constexpr qsizetype kMostIdleSprites = 300;
constexpr qint64 kDrawingNanoseconds = 15'000'000;

}  // namespace

Sprite::Sprite(const Viewport& drawn_for, const Box& extent, const QColor& background, const Drawing& drawing)
    : viewport(drawn_for) {
  // A margin gives a pan something to show before the drawings are made again.
  const QSizeF margin = QSizeF(viewport.visible) / 3;
  const QRectF near(QPointF(-margin.width(), -margin.height()), viewport.visible + (2 * margin));
  const QRectF area = viewport.on_screen(extent).intersected(near);
  if (area.isEmpty()) return;
  const QRect dots = QRectF(area.topLeft() * viewport.density, area.size() * viewport.density).toAlignedRect();
  corner = QPointF(dots.topLeft()) / viewport.density;
  pixels = QImage(dots.size(), background.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
  pixels.setDevicePixelRatio(viewport.density);
  pixels.fill(background);
  QPainter painter(&pixels);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(-corner);
  painter.setTransform(viewport.transform(), true);
  drawing(painter);
}

void Sprite::paint(QPainter& painter, const Viewport& now) const {
  const PainterScope scope(painter);
  if (now != viewport) painter.setTransform(viewport.transform().inverted() * now.transform(), true);
  painter.drawImage(corner, pixels);
}

void Sprites::begin_frame(const Viewport& viewport) {
  if (kept_.size() > painted_ + kMostIdleSprites)
    kept_.removeIf([this](QHash<std::size_t, Kept>::iterator each) { return each->last_frame != frame_; });
  is_new_view_ = std::exchange(viewport_, viewport) != viewport;
  ++frame_;
  painted_ = 0;
  nanoseconds_spent_ = 0;
  is_behind_ = false;
}

void Sprites::paint(QPainter& painter, std::size_t key, const Box& extent, const Drawing& drawing,
                    const SpriteTransform& transform) {
  if (transform.opacity <= 0 || transform.squeeze <= 0) return;
  auto kept = kept_.find(key);
  const bool is_due = kept == kept_.end() || (kept->sprite.viewport != viewport_ && !viewport_.is_moving);
  if (is_due && nanoseconds_spent_ < kDrawingNanoseconds && (kept == kept_.end() || !is_new_view_)) {
    QElapsedTimer clock;
    clock.start();
    kept = kept_.insert(key, {Sprite(viewport_, extent, Qt::transparent, drawing)});
    nanoseconds_spent_ += clock.nsecsElapsed();
  } else if (is_due) {
    is_behind_ = true;
  }
  if (kept == kept_.end()) return;
  kept->last_frame = frame_;
  ++painted_;
  const PainterScope scope(painter);
  painter.setOpacity(transform.opacity);
  if (transform.shift != Point{} || transform.scale != 1 || transform.squeeze != 1 || transform.turn != 0) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(viewport_.on_screen(extent.centre() + transform.shift));
    painter.rotate(transform.turn);
    painter.scale(transform.scale * transform.squeeze, transform.scale);
    painter.translate(-viewport_.on_screen(extent.centre()));
  }
  kept->sprite.paint(painter, viewport_);
}

}  // namespace terrain
