#include "app/window/board/sprites.h"
#include "app/render/paint/fast_paint.h"

namespace terrain {
namespace {

constexpr qsizetype kMostSprites = 300;

}  // namespace

bool Sprites::set_viewport(const Viewport& viewport, const QRect& visible) {
  if (viewport == viewport_ && visible == visible_) return false;
  visible_ = visible;
  viewport_ = viewport;
  sprites_.clear();
  return true;
}

Sprites::Sprite Sprites::drawn(const Box& extent, const QColor& background, const Drawing& drawing) const {
  // A margin gives a pan something to show before the drawings are made again.
  const QRectF near = QRectF(visible_).adjusted(-visible_.width() / 3.0, -visible_.height() / 3.0,
                                                visible_.width() / 3.0, visible_.height() / 3.0);
  const QRectF area = viewport_.on_screen(extent).intersected(near);
  const QRect pixels = QRectF(area.topLeft() * viewport_.density, area.size() * viewport_.density).toAlignedRect();
  Sprite sprite{QPixmap(pixels.size().expandedTo({1, 1})), QPointF(pixels.topLeft()) / viewport_.density};
  sprite.pixels.setDevicePixelRatio(viewport_.density);
  sprite.pixels.fill(background);
  if (area.isEmpty()) return sprite;
  QPainter painter(&sprite.pixels);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(-sprite.corner);
  painter.setTransform(viewport_.transform(), true);
  drawing(painter);
  painter.end();
  return sprite;
}

void Sprites::paint(QPainter& painter, std::size_t key, const Box& extent, const Drawing& drawing,
                    const SpriteTransform& transform) {
  if (transform.opacity <= 0 || transform.squeeze <= 0) return;
  if (!sprites_.contains(key)) {
    if (sprites_.size() >= kMostSprites) sprites_.clear();
    sprites_.insert(key, drawn(extent, Qt::transparent, drawing));
  }
  const Sprite& sprite = sprites_[key];
  const PainterScope scope(painter);
  painter.setOpacity(transform.opacity);
  if (transform.shift != Point{} || transform.scale != 1 || transform.squeeze != 1 || transform.turn != 0) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(viewport_.on_screen(extent.centre() + transform.shift));
    painter.rotate(transform.turn);
    painter.scale(transform.scale * transform.squeeze, transform.scale);
    painter.translate(-viewport_.on_screen(extent.centre()));
  }
  painter.drawPixmap(sprite.corner, sprite.pixels);
}

}  // namespace terrain
