#include "app/window/panels/side/advice_card.h"

#include <QEvent>
#include <QStyle>
#include <utility>

#include "app/render/paint/paths.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"

namespace terrain {

AdviceCard::AdviceCard(AdviceModel& model, std::size_t index, QWidget* parent)
    : QFrame(parent),
      model_(model),
      index_(index),
      caption_(new_label("small", this)),
      sentence_(new_label("strong", this)),
      detail_(new_label("note", this)),
      buttons_(new QWidget(this)),
      accept_(new_button(tr("Accept"), buttons_, "primary")),
      override_(new_button(tr("Override"), buttons_)),
      ignore_(new_button(tr("Ignore"), buttons_)) {
  setObjectName("card");
  setFocusPolicy(Qt::TabFocus);
  override_->setToolTip(tr("Try it on the board, where you can change it before you keep it"));
  connect(accept_, &QPushButton::clicked, &model, &AdviceModel::accept);
  connect(override_, &QPushButton::clicked, &model, &AdviceModel::begin_override);
  connect(ignore_, &QPushButton::clicked, &model, &AdviceModel::ignore);
  new_row({Stretched{accept_}, Stretched{override_}, Stretched{ignore_}}, buttons_)->setContentsMargins(0, 4, 0, 0);
  new_column({caption_, sentence_, detail_, buttons_}, this);
  setMouseTracking(true);
  for (QWidget* part : findChildren<QWidget*>()) part->setMouseTracking(true);
}

void AdviceCard::refresh() {
  setVisible(index_ < model_.shown().size());
  if (isHidden()) return;
  const Advice& advice = model_.shown()[index_].advice;
  const bool is_chosen = index_ == model_.chosen();
  is_pointed_at_ = is_pointed_at_ && to_qt(advice.sentence) == sentence_->text();
  caption_->setText(to_qt(advice.caption));
  caption_->setVisible(!advice.caption.empty());
  sentence_->setText(to_qt(advice.sentence));
  sentence_->setProperty("role", is_chosen ? "strong" : "note");
  detail_->setText(to_qt(advice.detail));
  detail_->setVisible(is_chosen);
  buttons_->setVisible(is_chosen);
  for (QPushButton* button : {accept_, override_}) button->setVisible(!advice.actions.empty());
  ignore_->setVisible(advice.check.has_value());
  setAccessibleName(sentence_->text());
  setAccessibleDescription((detail_->text() + " " + caption_->text()).trimmed());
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
  if ((arrives || type == QEvent::Leave) && std::exchange(is_pointed_at_, arrives) != arrives)
    model_.point_at(arrives ? std::optional(index_) : std::nullopt);
  if (type == QEvent::MouseButtonRelease || type == QEvent::FocusIn) model_.choose(index_);
  if (type == QEvent::FontChange && layout() != nullptr) {
    layout()->setContentsMargins(ems(*this, 0.7), ems(*this, 0.5), ems(*this, 0.7), ems(*this, 0.5));
    layout()->setSpacing(ems(*this, 0.2));
  }
  // A press must be taken here for its release to come here.
  return type == QEvent::MouseButtonPress || QFrame::event(event);
}

}  // namespace terrain
