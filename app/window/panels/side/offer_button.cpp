#include "app/window/panels/side/offer_button.h"

#include <QKeyEvent>
#include <QStyleOptionButton>
#include <QStylePainter>

#include "app/render/map/board_painter.h"
#include "app/window/kit/theme.h"
#include "app/window/kit/wording.h"

namespace terrain {
namespace {

QImage small_map(const Board& board, QSize room) {
  const double scale = std::min(room.width() / board.table().width(), room.height() / board.table().height());
  QImage image(std::max(1, qRound(board.table().width() * scale)), std::max(1, qRound(board.table().height() * scale)),
               QImage::Format_RGB32);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(scale, scale);
  const OnLand scope(painter, board);
  paint_bare_board(painter, board, Style::Colour);
  return image;
}

/// Wraps the words, in smaller type if they need it.
void paint_fitted(QPainter& painter, const QWidget& widget, const QRect& room, const QString& words, int alignment) {
  for (const double scale : {0.86, 0.78, 0.7}) {
    painter.setFont(scaled_font(widget, scale));
    if (painter.fontMetrics().boundingRect(room, Qt::TextWordWrap, words).height() <= room.height()) break;
  }
  painter.drawText(room, Qt::TextWordWrap | alignment, words);
}

}  // namespace

OfferButton::OfferButton(QWidget* parent) : QPushButton(parent) {
  setProperty("role", "offer");
  setFocusPolicy(Qt::TabFocus);
  setCheckable(true);
}

void OfferButton::show_offer(const QString& label, const QString& detail, const Board* table, bool is_chosen) {
  label_ = label;
  setText((is_chosen ? "● " : "○ ") + without_mnemonic(label));
  setAccessibleDescription(detail);
  setToolTip(detail);
  setChecked(is_chosen);
  setSizePolicy(QSizePolicy::Ignored, table != nullptr ? QSizePolicy::Expanding : QSizePolicy::Fixed);
  if (table == nullptr || table_ != *table) map_ = {};
  table_ = table != nullptr ? std::optional(*table) : std::nullopt;
  update();
}

void OfferButton::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    click();
  } else {
    QPushButton::keyPressEvent(event);
  }
}

void OfferButton::paintEvent(QPaintEvent* event) {
  const int margin = ems(*this, 0.35);
  if (!table_ && sizeHint().width() <= width()) {
    QPushButton::paintEvent(event);
    return;
  }
  QStyleOptionButton frame;
  initStyleOption(&frame);
  frame.text.clear();
  QStylePainter painter(this);
  painter.drawControl(QStyle::CE_PushButton, frame);
  painter.setPen(current_theme().text);
  if (!table_) {
    paint_fitted(painter, *this, rect().adjusted(2 * margin, 0, -margin, 0), text().first(2) + label_,
                 Qt::AlignVCenter);
    return;
  }
  const QSize room(std::min(width() * 3 / 10, (height() - (2 * margin)) * 4 / 3), height() - (2 * margin));
  if (map_.isNull() || (map_.deviceIndependentSize().toSize().width() != room.width() &&
                        map_.deviceIndependentSize().toSize().height() != room.height())) {
    map_ = small_map(*table_, room * devicePixelRatioF());
    map_.setDevicePixelRatio(devicePixelRatioF());
  }
  painter.drawImage(QPointF(margin, (height() - map_.deviceIndependentSize().height()) / 2), map_);

  QRect words = rect().adjusted(room.width() + (2 * margin), margin / 2, -margin, -margin / 2);
  painter.setFont(scaled_font(*this, 0.92, true));
  painter.drawText(words, Qt::TextWordWrap, label_);
  words.setTop(words.top() + painter.fontMetrics().boundingRect(words, Qt::TextWordWrap, label_).height());
  paint_fitted(painter, *this, words, toolTip(), Qt::AlignTop);
}

}  // namespace terrain
