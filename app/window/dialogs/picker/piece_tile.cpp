#include "app/window/dialogs/picker/piece_tile.h"

#include <QKeyEvent>
#include <QPainter>

#include "app/render/map/board_painter.h"
#include "app/window/kit/theme.h"

namespace terrain {

PieceTile::PieceTile(std::optional<Piece> piece, const QString& name, std::string ground, QWidget* parent)
    : QAbstractButton(parent), piece_(std::move(piece)), ground_(std::move(ground)) {
  setObjectName(name);
  setAccessibleName(name);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void PieceTile::set_current(bool is_current) {
  is_current_ = is_current;
  update();
}

QSize PieceTile::sizeHint() const { return {ems(*this, 5.6), ems(*this, 6.1)}; }

QPixmap PieceTile::picture(QSize size) const {
  QPixmap pixmap(size * devicePixelRatioF());
  pixmap.setDevicePixelRatio(devicePixelRatioF());
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_sample(painter, {0, 0, static_cast<double>(size.width()), static_cast<double>(size.height())},
               piece_ ? &*piece_ : nullptr, ground_);
  painter.end();
  return pixmap;
}

void PieceTile::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme = current_theme();
  const int pad = ems(*this, 0.22);
  const QRect frame(pad, pad, width() - (2 * pad), ems(*this, 3.6));
  if (picture_.isNull()) picture_ = picture(frame.size());

  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  if (hasFocus() || is_current_) {
    painter.setPen(hasFocus() ? QPen(theme.accent, 2) : QPen(theme.line, 1));
    painter.setBrush(theme.soft_accent);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 0.4 * em(*this), 0.4 * em(*this));
  }
  painter.drawPixmap(frame.topLeft(), picture_);
  painter.setFont(scaled_font(*this, 0.8));
  painter.setPen(theme.text);
  painter.drawText(QRect(pad, frame.bottom() + 2, frame.width(), height() - frame.bottom()),
                   Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap | Qt::TextDontClip, accessibleName());
}

bool PieceTile::event(QEvent* event) {
  if (event->type() == QEvent::MouseMove) setFocus();
  if (event->type() == QEvent::FocusIn) emit considered();
  if (event->type() == QEvent::KeyPress) {
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
      click();
      return true;
    }
    // The picker moves the focus by where the tiles lie.
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
      event->ignore();
      return false;
    }
  }
  return QAbstractButton::event(event);
}

}  // namespace terrain
