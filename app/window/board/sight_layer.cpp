#include "app/window/board/sight_layer.h"
#include "app/render/map/labels.h"
#include "app/render/paint/fast_paint.h"
#include "app/window/kit/background_job.h"

#include <QImage>
#include <QtConcurrentRun>

namespace terrain {
namespace {

/// Shadows overlap, so they are gathered in one picture of this many pixels across before they are laid on.
constexpr double kShadePixels = 900;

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

constexpr int kMostPointsAtOnce = 2000;
/// Hundreds of pieces are as slow as a large table.
constexpr std::size_t kMostPiecesAtOnce = 100;

std::shared_ptr<const SightWorker::SightResult> sight_result(const Board& board, bool with_lanes,
                                                             const std::function<bool()>& is_wanted) {
  std::optional<Sight> sight = sight_of(board, is_wanted);
  if (!sight) return nullptr;
  return std::make_shared<const SightWorker::SightResult>(
      SightWorker::SightResult{*std::move(sight), with_lanes ? longest_lanes(board) : std::vector<Lane>()});
}

}  // namespace

SightWorker::SightWorker() {
  connect(&work_, &QFutureWatcherBase::finished, this, [this] {
    if (!std::exchange(is_busy_, false) || work_.isCanceled()) return;
    result_ = work_.result();
    emit changed();
  });
}

SightWorker::~SightWorker() {
  work_.cancel();
  work_.waitForFinished();
}

void SightWorker::cancel() {
  work_.cancel();
  is_busy_ = false;
  result_.reset();
  emit changed();
}

void SightWorker::start(const Board& board, bool with_lanes) {
  using Result = std::shared_ptr<const SightResult>;
  work_.cancel();
  is_busy_ = mesh_size(board.land) > kMostPointsAtOnce || board.pieces.size() > kMostPiecesAtOnce;
  result_ = is_busy_ ? nullptr : sight_result(board, with_lanes, [] { return true; });
  if (is_busy_) {
    work_.setFuture(run_in_background<Result>([board, with_lanes](QPromise<Result>& promise) {
      promise.addResult(sight_result(board, with_lanes, [&promise] { return !promise.isCanceled(); }));
    }));
  }
  emit changed();
}

void paint_sight_layer(QPainter& painter, const Viewport& viewport, const Board& board,
                       const SightHighlights& highlights) {
  if (!highlights.is_on()) return;
  const PainterScope scope(painter);
  painter.setTransform(viewport.transform(), true);
  if (highlights.result && highlights.overlay.exposure)
    paint_exposure(painter, board, highlights.result->sight, Style::Colour);
  if (highlights.follows_pointer && highlights.eye)
    paint_shade(painter, highlights.dragged ? *highlights.dragged : board, *highlights.eye);
  painter.setRenderHint(QPainter::Antialiasing);
  if (highlights.result && highlights.overlay.lanes)
    paint_lanes(painter, board, highlights.result->lanes, Style::Colour);
}

}  // namespace terrain
