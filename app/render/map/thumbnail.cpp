#include "app/render/map/thumbnail.h"

#include <QPainter>
#include <algorithm>

#include "app/render/map/board_painter.h"

namespace terrain {

QImage thumbnail_of(const Board& board, QSize room, Style style) {
  QImage image(QSizeF(board.table_size().width, board.table_size().height)
                   .scaled(room, Qt::KeepAspectRatio)
                   .toSize()
                   .expandedTo({1, 1}),
               QImage::Format_RGB32);
  QPainter painter(&image);
  // One scale for both ways is much quicker to paint, and loses less than a pixel.
  const double scale = std::max(image.width() / board.table_size().width, image.height() / board.table_size().height);
  painter.scale(scale, scale);
  image.fill(Qt::white);
  painter.setRenderHint(QPainter::Antialiasing);
  const OnLand scope(painter, board);
  paint_bare_board(painter, board, style);
  return image;
}

}  // namespace terrain
