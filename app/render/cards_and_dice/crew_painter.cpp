#include "app/render/cards_and_dice/cards_and_dice.h"
#include "app/render/paint/fast_paint.h"

namespace terrain {

void paint_crew(QPainter& painter, const Ship& ship, Point left_middle, double size, const QColor& colour) {
  for (int point = 0; point < ship.crew(); ++point) {
    const std::div_t place = std::div(point, kStarPoints);
    const Degrees way = 60.0 * place.rem;
    // The six outer points go first, and then the one in the middle.
    Polygon shape{heading(way) * (0.17 * size), heading(way - 22) * (0.29 * size), heading(way) * (0.52 * size),
                  heading(way + 22) * (0.29 * size)};
    if (place.rem + 1 == kStarPoints) {
      shape.clear();
      for (int corner = 0; corner < 12; ++corner) shape.push_back(heading(30.0 * corner) * (0.11 * size));
    }
    const QPainterPath path = polygon_path(moved(shape, left_middle + Point{size * (place.quot + 0.5), 0}));
    if (point < ship.crossed_off()) fill_shape(painter, path, colour);
    stroke_shape(painter, path, round_pen(colour, size / 34));
  }
}

}  // namespace terrain
