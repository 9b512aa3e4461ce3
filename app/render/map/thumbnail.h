#pragma once

#include <QImage>

#include "app/render/paint/style.h"
#include "core/board/board.h"

namespace terrain {

/// The bare table, as large as fits in so many pixels.
QImage thumbnail_of(const Board& board, QSize room, Style style);

}  // namespace terrain
