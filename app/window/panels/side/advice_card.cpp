#include "app/window/panels/side/advice_card.h"

#include <QEvent>
#include <QStyle>
#include <utility>

#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"

namespace terrain {

AdviceCard::AdviceCard(const QString& accept, const QString& otherwise, QWidget* parent)
    : QFrame(parent),
      caption_(new_label("small", this)),
      sentence_(new_label("strong", this)),
      detail_(new_label("note", this)),
      buttons_(new QWidget(this)),
      accept_(new_button(accept, buttons_, "primary")) {
  setObjectName("card");
  setFocusPolicy(Qt::TabFocus);
  QPushButton* other = new_button(otherwise, buttons_);
  connect(accept_, &QPushButton::clicked, this, &AdviceCard::accepted);
  connect(other, &QPushButton::clicked, this, &AdviceCard::declined);
  new_row({Stretched{accept_}, Stretched{other}}, buttons_)->setContentsMargins(0, 4, 0, 0);
  new_column({caption_, sentence_, detail_, buttons_}, this);
  setMouseTracking(true);
  for (QWidget* part : findChildren<QWidget*>()) part->setMouseTracking(true);
}

void AdviceCard::show_words(const Words& words, bool is_chosen, bool can_accept) {
  is_pointed_at_ = is_pointed_at_ && words.sentence == sentence_->text();
  caption_->setText(words.caption);
  caption_->setVisible(!words.caption.isEmpty());
  sentence_->setText(words.sentence);
  sentence_->setProperty("role", is_chosen ? "strong" : "note");
  detail_->setText(words.detail);
  detail_->setVisible(is_chosen);
  buttons_->setVisible(is_chosen);
  accept_->setVisible(can_accept);
  setAccessibleName(words.sentence);
  setAccessibleDescription((words.detail + " " + words.caption).trimmed());
  setProperty("chosen", is_chosen);
  for (QWidget* part : std::initializer_list<QWidget*>{this, sentence_}) {
    style()->unpolish(part);
    style()->polish(part);
  }
}

bool AdviceCard::event(QEvent* event) {
  const QEvent::Type type = event->type();
  // A card that appears under a resting pointer has not been pointed at.
  const bool arrives = type == QEvent::MouseMove;
  if ((arrives || type == QEvent::Leave) && std::exchange(is_pointed_at_, arrives) != arrives) emit pointed_at(arrives);
  if (type == QEvent::MouseButtonRelease || type == QEvent::FocusIn) emit chosen();
  if (type == QEvent::FontChange && layout() != nullptr) {
    layout()->setContentsMargins(ems(*this, 0.7), ems(*this, 0.5), ems(*this, 0.7), ems(*this, 0.5));
    layout()->setSpacing(ems(*this, 0.2));
  }
  // A press must be taken here for its release to come here.
  return type == QEvent::MouseButtonPress || QFrame::event(event);
}

}  // namespace terrain
