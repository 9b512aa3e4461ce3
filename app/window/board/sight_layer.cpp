#include "app/window/board/sight_layer.h"

#include <QImage>

#include "app/render/map/labels.h"
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/palette.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/theme.h"

namespace terrain {
namespace {

/// Shadows overlap, so they are gathered in one picture of this many pixels across before they are laid on.
constexpr double kShadePixels = 900;
constexpr int kMostPointsAtOnce = 2000;
/// Hundreds of pieces are as slow as a large table.
constexpr std::size_t kMostPiecesAtOnce = 100;

void paint_shade(QPainter& painter, const Board& board, Point eye) {
  const double scale = kShadePixels / std::max(board.table_size().width, board.table_size().height);
  QImage shade(qRound(board.table_size().width * scale), qRound(board.table_size().height * scale),
               QImage::Format_ARGB32_Premultiplied);
  shade.fill(Qt::transparent);
  QPainter onto(&shade);
  onto.setCompositionMode(QPainter::CompositionMode_Source);
  onto.scale(scale, scale);
  onto.translate(-to_qt(board.table().corner()));
  for (const Polygon& shadow : shadows_from(board, eye))
    fill_shape(onto, polygon_path(shadow), QColor(0x12, 0x18, 0x38, 140));
  onto.end();
  painter.drawImage(to_qt(board.table()), shade);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_shape(painter, circle_path(eye, 0.4 * lettering_unit(board)), palette::kPaper,
              round_pen(palette::kLettering, 0.14 * lettering_unit(board)));
}

}  // namespace

void SightLayer::cancel() {
  job_.cancel();
  show({});
}

void SightLayer::work_out(const Board& board) {
  const auto work = [board, with_lanes = overlay.lanes](const Progress& progress) {
    return Figures{sight_of(board, [&progress] { progress.check(); }),
                   with_lanes ? longest_lanes(board) : std::vector<Lane>()};
  };
  if (mesh_size(board.land) <= kMostPointsAtOnce && board.pieces.size() <= kMostPiecesAtOnce) {
    job_.cancel();
    show(work({}));
  } else {
    job_.start(work, std::bind_front(&SightLayer::show, this));
    show({});
  }
}

void SightLayer::show(std::optional<Figures> figures) {
  figures_ = std::move(figures);
  emit changed();
}

void paint_sight_key(QPainter& painter, const QWidget& view) {
  const double size = 0.8 * em(view);
  const Box box =
      Box{0, -1.3 * size, (kExposureKeyWidth - 1) * size, 1.3 * size}.moved({size, view.height() - (2 * size)});
  painter.setRenderHint(QPainter::Antialiasing);
  paint_shape(painter, box_path(box, size / 2), palette::kPaper, round_pen(current_theme().line, 1));
  paint_exposure_key(painter, {box.left, box.centre().y}, size, Style::Colour);
}

void SightLayer::paint(QPainter& painter, const Board& board) const {
  painter.setRenderHint(QPainter::Antialiasing, false);
  if (figures_ && overlay.exposure) paint_exposure(painter, board, figures_->sight, Style::Colour);
  if (follows_pointer && eye) paint_shade(painter, dragged ? *dragged : board, *eye);
  painter.setRenderHint(QPainter::Antialiasing);
  if (figures_ && overlay.lanes) paint_lanes(painter, board, figures_->lanes, Style::Colour);
}

}  // namespace terrain
