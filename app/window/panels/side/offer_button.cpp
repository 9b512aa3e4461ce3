#include "app/window/panels/side/offer_button.h"

#include <QStyleOptionButton>
#include <QStylePainter>

#include "app/render/map/thumbnail.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"

namespace terrain {
namespace {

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
  // Enter presses it.
  setAutoDefault(true);
}

void OfferButton::show_offer(const Offer& offer, const Board* table, bool is_chosen) {
  label_ = to_qt(offer.label);
  shows_table_ = offer.shows_table;
  setText((is_chosen ? "● " : "○ ") + without_mnemonic(label_));
  setAccessibleDescription(to_qt(offer.detail));
  setToolTip(to_qt(offer.detail));
  setChecked(is_chosen);
  setSizePolicy(QSizePolicy::Ignored, shows_table_ ? QSizePolicy::Expanding : QSizePolicy::Fixed);
  if (table == nullptr) map_.set({});
  if (table != nullptr && table_ != *table)
    map_.set([board = *table](QSize room) { return thumbnail_of(board, room, Style::Colour); });
  table_ = table != nullptr ? std::optional(*table) : std::nullopt;
  update();
}

void OfferButton::paintEvent(QPaintEvent* event) {
  const int margin = ems(*this, 0.35);
  if (!shows_table_ && sizeHint().width() <= width()) {
    QPushButton::paintEvent(event);
    return;
  }
  QStyleOptionButton frame;
  initStyleOption(&frame);
  frame.text.clear();
  QStylePainter painter(this);
  painter.drawControl(QStyle::CE_PushButton, frame);
  painter.setPen(current_theme().text);
  if (!shows_table_) {
    paint_fitted(painter, *this, rect().adjusted(2 * margin, 0, -margin, 0), text().first(2) + label_,
                 Qt::AlignVCenter);
    return;
  }
  const QSize room(std::min(width() * 3 / 10, (height() - (2 * margin)) * 4 / 3), height() - (2 * margin));
  const QImage& map = map_.within(room);
  painter.drawImage(QPointF(margin, (height() - map.deviceIndependentSize().height()) / 2), map);

  QRect words = rect().adjusted(room.width() + (2 * margin), margin / 2, -margin, -margin / 2);
  painter.setFont(scaled_font(*this, 0.92, true));
  painter.drawText(words, Qt::TextWordWrap, label_);
  words.setTop(words.top() + painter.fontMetrics().boundingRect(words, Qt::TextWordWrap, label_).height());
  paint_fitted(painter, *this, words, toolTip(), Qt::AlignTop);
}

}  // namespace terrain
