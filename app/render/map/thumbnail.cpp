#include "app/render/map/thumbnail.h"

#include <QPainter>
#include <algorithm>

#include "app/render/map/board_painter.h"

namespace terrain {

QImage thumbnail_of(const Board& board, QSize room, Style style) {
  const QSizeF table = to_qt(board.table()).size();
  QImage image(table.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  // One scale for both ways is much quicker to paint, and loses less than a pixel.
  const double scale = std::max(image.width() / table.width(), image.height() / table.height());
  const PainterScope in_inches(painter, QTransform::fromScale(scale, scale));
  const OnLand scope(painter, board);
  paint_bare_board(painter, board, style);
  return image;
}

}  // namespace terrain
