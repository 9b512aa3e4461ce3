#include "app/window/board/sight_layer.h"

#include <QImage>
#include "app/render/brushwork.h"
#include "app/render/labels.h"

namespace terrain {
namespace {

/// Shadows overlap, so they are gathered in one picture of this many pixels across before they are laid on.
constexpr double kShadePixels = 900;

void paint_shade(QPainter& painter, const Board& board, Point eye) {
  const double scale = kShadePixels / std::max(board.table.width, board.table.height);
  QImage shade(qRound(board.table.width * scale), qRound(board.table.height * scale),
               QImage::Format_ARGB32_Premultiplied);
  shade.fill(Qt::transparent);
  QPainter onto(&shade);
  onto.setCompositionMode(QPainter::CompositionMode_Source);
  onto.scale(scale, scale);
  for (const Polygon& shadow : shadows_from(board, eye))
    fill_shape(onto, polygon_path(shadow), QColor(0x12, 0x18, 0x38, 140));
  onto.end();
  painter.drawImage(to_qt(board.table.box()), shade);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_shape(painter, circle_path(eye, 0.4 * lettering_unit(board)), ink::kPaper,
              round_pen(ink::kLettering, 0.14 * lettering_unit(board)));
}

}  // namespace

void paint_sight_layer(QPainter& painter, const Viewport& viewport, const Board& board, const SightMarks& marks) {
  if (!marks.is_on()) return;
  const PainterScope scope(painter);
  painter.setTransform(viewport.transform(), true);
  if (marks.outlook && marks.overlay.exposure) paint_exposure(painter, board, marks.outlook->sight, Style::Colour);
  if (marks.follows_pointer && marks.eye) paint_shade(painter, marks.dragged ? *marks.dragged : board, *marks.eye);
  painter.setRenderHint(QPainter::Antialiasing);
  if (marks.outlook && marks.overlay.lanes) paint_lanes(painter, board, marks.outlook->lanes, Style::Colour);
}

}  // namespace terrain
