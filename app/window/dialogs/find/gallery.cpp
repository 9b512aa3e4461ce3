#include "app/window/dialogs/find/gallery.h"

#include <QFutureWatcher>
#include <QPainter>
#include <QScrollBar>
#include <QtConcurrentRun>
#include "app/render/map/board_painter.h"
#include "app/render/map/map_margins.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/theme.h"
#include "core/play/status.h"

namespace terrain {
namespace {

QImage thumbnail_of(const Board& board, QSize room) {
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
  paint_bare_board(painter, board, Style::Colour);
  return image;
}

QString scores_caption(const Plan& plan) {
  const PlanStatus status = status_of(plan);
  if (status.shown_halves.empty()) return "";
  if (const std::optional<Cover>& cover = status.cover) {
    return Gallery::tr("hard %1–%2, soft %3–%4 %5")
        .arg(cover->hard.top)
        .arg(cover->hard.bottom)
        .arg(cover->soft.top)
        .arg(cover->soft.bottom)
        .arg(sign_of(verdict_on(Half::Top, status)));
  }
  const auto pair = [&status](Half half) {
    const QString figures = to_qt(figure_text(half, status) + "–" + figure_text(opposite(half), status));
    return status.has_points ? figures + " " + sign_of(verdict_on(half, status)) : figures;
  };
  return Gallery::tr("↕ %1   ↔ %2").arg(pair(Half::Top), pair(Half::Left));
}

}  // namespace

Gallery::Gallery(QWidget* parent, int columns) : QListWidget(parent), columns_(columns) {
  setObjectName("gallery");
  setAccessibleName(tr("Boards"));
  setViewMode(IconMode);
  setMovement(Static);
  setResizeMode(Adjust);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setIconSize({240, 180});
}

void Gallery::show_board(int index, const Plan& plan, const QString& title) {
  if (index == count()) addItem("");
  item(index)->setText(title + QChar::LineSeparator + scores_caption(plan));
  item(index)->setSizeHint(gridSize());
  item(index)->setData(Qt::UserRole, ++pictures_asked_for_);
  ++unpainted_;
  auto* painting = new QFutureWatcher<QImage>(this);
  connect(painting, &QFutureWatcherBase::finished, this, [this, painting, index, ticket = pictures_asked_for_] {
    --unpainted_;
    if (index < count() && item(index)->data(Qt::UserRole) == ticket) {
      const QPixmap picture = QPixmap::fromImage(painting->result());
      QIcon icon(picture);
      icon.addPixmap(picture, QIcon::Selected);
      item(index)->setIcon(icon);
    }
    painting->deleteLater();
  });
  painting->setFuture(QtConcurrent::run(thumbnail_of, plan.board, iconSize() * devicePixelRatioF()));
}

void Gallery::resizeEvent(QResizeEvent* event) {
  const int wide = (width() - verticalScrollBar()->sizeHint().width() - ems(*this, 0.6)) / columns_;
  const int words = (2 * fontMetrics().lineSpacing()) + ems(*this, 0.9);
  const int tall = std::max(ems(*this, 5), std::min((wide - ems(*this, 0.8)) * 3 / 4, ((height() - 6) / 3) - words));
  setIconSize({wide - ems(*this, 0.8), tall});
  setGridSize({wide, tall + words});
  for (int index = 0; index < count(); ++index) item(index)->setSizeHint(gridSize());
  QListWidget::resizeEvent(event);
}

}  // namespace terrain
