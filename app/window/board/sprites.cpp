#include "app/window/board/sprites.h"

namespace terrain {
namespace {

constexpr qsizetype kMostSprites = 300;
constexpr qsizetype kMostBackdrops = 4;

}  // namespace

void Sprites::set_viewport(const Viewport& viewport, const QRect& visible) {
  if (viewport == viewport_ && visible == visible_) return;
  visible_ = visible;
  viewport_ = viewport;
  sprites_.clear();
  backdrops_.clear();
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
  QPainter painter(&sprite.pixels);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(-sprite.corner);
  painter.setTransform(viewport_.transform(), true);
  if (!area.isEmpty()) drawing(painter);
  painter.end();
  return sprite;
}

void Sprites::paint(QPainter& painter, std::size_t key, const Box& extent, const Drawing& drawing,
                    const Flourish& flourish) {
  if (flourish.opacity <= 0 || flourish.squeeze <= 0) return;
  if (!sprites_.contains(key)) {
    if (sprites_.size() >= kMostSprites) sprites_.clear();
    sprites_.insert(key, drawn(extent, Qt::transparent, drawing));
  }
  const Sprite& sprite = sprites_[key];
  const PainterScope scope(painter);
  painter.setOpacity(flourish.opacity);
  if (flourish.shift != Point{} || flourish.scale != 1 || flourish.squeeze != 1 || flourish.turn != 0) {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(viewport_.on_screen(extent.centre() + flourish.shift));
    painter.rotate(flourish.turn);
    painter.scale(flourish.scale * flourish.squeeze, flourish.scale);
    painter.translate(-viewport_.on_screen(extent.centre()));
  }
  painter.drawPixmap(sprite.corner, sprite.pixels);
}

void Sprites::paint_backdrop(QPainter& painter, std::size_t key, const Box& extent, const QColor& background,
                             const Drawing& drawing) {
  if (!backdrops_.contains(key)) {
    if (backdrops_.size() >= kMostBackdrops) backdrops_.clear();
    backdrops_.insert(key, drawn(extent, background, drawing));
  }
  painter.drawPixmap(backdrops_[key].corner, backdrops_[key].pixels);
}

}  // namespace terrain
