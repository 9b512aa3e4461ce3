#include "app/render/cards_and_dice/cards_and_dice.h"

#include "app/render/ground/route_painter.h"
#include "app/render/map/labels.h"
#include "app/render/map/piece_painter.h"
#include "app/render/paint/fast_paint.h"

namespace terrain {

void paint_tile(QPainter& painter, const Box& box, const Tile* tile) {
  paint_square_card(painter, box, tile != nullptr);
  if (tile == nullptr) return;
  const Board& picture = tile->picture;
  const Inches side = picture.land.width;
  const PainterScope scope(painter, box, Point{side, side} * (1 / 0.94));
  Point feature;
  {
    const PainterScope turning(painter);
    painter.rotate(tile->facing);
    painter.translate(-side / 2, -side / 2);
    paint_routes(painter, picture.routes, picture.land);
    for (const Piece& piece : picture.pieces) {
      paint_piece(painter, piece);
      feature = turned(piece.centre - picture.land.box().centre(), tile->facing);
    }
  }
  // The words stay upright, at the end that the feature is not at.
  const bool is_bare = picture.pieces.empty() && picture.routes.empty();
  const Inches y = side * (feature.y > 2 ? -0.29 : 0.39);
  Label label = label_of(to_qt(tile->name), to_qt(tile->detail), side / 11);
  label.box = label.box.moved({0, is_bare ? 0.9 : y});
  paint_label(painter, label);
}

void paint_pile(QPainter& painter, Point centre, double height, bool of_tiles) {
  for (const double under : {0.03, 0.0, -0.03}) {
    const Point middle = centre + Point{0.7, 1} * (under * height);
    if (of_tiles) {
      paint_tile(painter, Box{}.moved(middle).grown(height / 2), nullptr);
    } else {
      paint_card(painter, card_box(middle, height), std::nullopt);
    }
  }
}

}  // namespace terrain
