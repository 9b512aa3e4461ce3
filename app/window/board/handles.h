#pragma once

#include <QPainter>
#include <cstdint>
#include <vector>

#include "app/window/board/camera.h"
#include "core/board/board.h"

namespace terrain {

enum class Grip : std::uint8_t { Turn, Remove, Resize };

/// The frame round the selected pieces, and the handles at its corners, in pixels.
struct Handles {
  QRectF frame;
  std::vector<std::pair<Grip, QPointF>> grips;
  double radius = 0;

  [[nodiscard]] std::optional<Grip> grip_at(QPointF place) const;
};

/// Several pieces have no handle for their size. The handles keep inside `view`, and are sized by text of `em` pixels.
Handles handles_for(const std::vector<const Piece*>& pieces, const Viewport& viewport, const QRectF& view, double em);
void paint_handles(QPainter& painter, const Handles& handles, std::optional<Grip> lit);

}  // namespace terrain
