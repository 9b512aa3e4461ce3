#include "app/window/panels/editor/piece_tile.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include "app/render/map/board_painter.h"
#include "app/window/kit/fields.h"
#include "core/base/text.h"
#include "core/placement/pieces/loose_placement.h"

namespace terrain {
namespace {

constexpr LookSeed kTileLook = 7;

QImage tile_picture(const Piece& piece, const std::string& ground, QSize size) {
  QImage picture(size, QImage::Format_ARGB32_Premultiplied);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_sample(painter, {0, 0, static_cast<double>(size.width()), static_cast<double>(size.height())}, &piece, ground);
  return picture;
}

}  // namespace

PieceTile::PieceTile(WindowParts& parts, const TerrainKind& kind, const PieceType& type, QWidget* parent)
    : QAbstractButton(parent),
      parts_(parts),
      choice_{kind.id, type.id},
      piece_(loose_piece({}, kind, type, kTileLook)) {
  picture_.set(std::bind_front(tile_picture, piece_, parts.plan().board.ground));
  with_name(this, to_qt(type.name), to_qt(type.name));
  setAttribute(Qt::WA_Hover);
  setCursor(Qt::OpenHandCursor);
  connect(this, &PieceTile::clicked, this, [this] {
    parts_.board.setFocus();
    if (is_under_pointer_ && parts_.editor.takes_in_hand(choice_)) {
      parts_.board.input().take_up(choice_);
    } else {
      parts_.editor.pick(choice_);
    }
  });
}

void PieceTile::show_state(bool is_current, std::optional<int> left) {
  if (is_current_ == is_current && left_ == left && !accessibleDescription().isEmpty()) return;
  is_current_ = is_current;
  left_ = left;
  setEnabled(left != 0 || is_current);
  QStringList words{to_qt(piece_.kind_name)};
  if (piece_.value != 0) words << to_qt(signed_number(piece_.value));
  if (left) words << tr("%1 left").arg(*left);
  if (is_current) words << tr("selected");
  setAccessibleDescription(words.join(", "));
  update();
}

void PieceTile::paintEvent(QPaintEvent* /*event*/) {
  const Theme theme = current_theme();
  const int pad = ems(*this, 0.25);
  const QRect frame(pad, pad, width() - (2 * pad), ems(*this, 3.6));
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  if (hasFocus() || underMouse() || is_current_) {
    painter.setPen(hasFocus() || underMouse() ? QPen(theme.accent, 2) : QPen(theme.line, 1));
    painter.setBrush(theme.soft_accent);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 0.4 * em(*this), 0.4 * em(*this));
  }
  painter.setOpacity(isEnabled() ? 1 : 0.35);
  painter.drawImage(frame.topLeft(), picture_.within(frame.size()));
  painter.setOpacity(1);
  painter.setFont(scaled_font(*this, 0.8, is_current_));
  painter.setPen(isEnabled() ? theme.text : theme.quiet);
  const QString name =
      painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, 2 * (frame.width() - ems(*this, 0.4)));
  painter.drawText(QRect(0, frame.bottom() + 2, width(), height() - frame.bottom()),
                   Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap, name);
  if (!left_) return;
  const QString count = tr("%1 left").arg(*left_);
  QRectF badge({}, painter.fontMetrics().size(0, count) + QSize(2 * pad, 0));
  badge.moveBottomRight(QRectF(frame).bottomRight());
  painter.fillRect(badge, theme.card);
  painter.drawText(badge, Qt::AlignCenter, count);
}

bool PieceTile::event(QEvent* event) {
  const QEvent::Type type = event->type();
  if (isEnabled() && isVisible() &&
      (type == QEvent::FocusIn || (type == QEvent::Enter && !parts_.editor.takes_in_hand(choice_))))
    parts_.advice_model.try_out(parts_.editor.actions_for(choice_));
  if (type == QEvent::Leave || type == QEvent::FocusOut) parts_.advice_model.try_out({});
  return QAbstractButton::event(event);
}

void PieceTile::keyPressEvent(QKeyEvent* event) {
  // The palette moves the focus by where the tiles lie.
  event->setAccepted(event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
  if (event->isAccepted()) click();
}

void PieceTile::mouseMoveEvent(QMouseEvent* event) {
  // A click that wobbles is still a click.
  if (!event->buttons().testFlag(Qt::LeftButton) || parts_.editor.brush() ||
      (!is_dragged_ && rect().contains(event->pos())))
    return;
  if (!std::exchange(is_dragged_, true)) {
    setDown(false);
    setCursor(Qt::ClosedHandCursor);
    parts_.advice_model.try_out({});
    parts_.board.input().take_up(choice_);
  }
  parts_.board.input().carry_in(*event);
}

void PieceTile::mouseReleaseEvent(QMouseEvent* event) {
  if (!std::exchange(is_dragged_, false)) {
    const QScopedValueRollback clicking(is_under_pointer_, true);
    QAbstractButton::mouseReleaseEvent(event);
    return;
  }
  setCursor(Qt::OpenHandCursor);
  parts_.board.setFocus();
  parts_.board.input().drop_carried_in();
}

}  // namespace terrain
