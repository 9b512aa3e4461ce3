#include "app/window/panels/side/balance_page.h"

#include <QEvent>

#include <QStyle>
#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "app/window/panels/side/advice_list.h"
#include "app/window/panels/side/play_deck.h"
#include "core/placement/pieces/dressing.h"

namespace terrain {

BalancePage::BalancePage(const PanelSources& sources, bool is_terse, QWidget* parent)
    : QWidget(parent),
      session_(sources.session),
      heading_(new_label("heading", this)),
      summary_(new_label("quiet", this)),
      ready_(new QWidget(this)) {
  heading_->setObjectName("balance-heading");
  summary_->setObjectName("verdict");
  QBoxLayout* next = new_column({}, ready_);
  if (!is_terse) {
    outputs_ = {button_for(*sources.exports.print, ready_, "big"),
                button_for(*sources.exports.export_map, ready_, "big")};
    next->addLayout(new_row({Stretched{outputs_.front()}, Stretched{outputs_.back()}}));
  }
  QBoxLayout* extras = new_row({Stretched{button_for(sources.walk, ready_, is_terse ? "big" : "tight")},
                                Stretched{button_for(*sources.steps.dress, ready_, "tight")}});
  undress_ = button_for(*sources.steps.undress, ready_, "tight");
  extras->addWidget(undress_);
  extras->setDirection(is_terse ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
  reconsider_ = button_for(*sources.steps.reconsider, ready_, "tight");
  if (is_terse) extras->addWidget(button_for(*sources.files.new_board, ready_, "tight"));
  add_parts(*next, {extras, reconsider_, 4});
  advice_ = new AdviceList(sources, this);
  new_column({heading_, summary_, new PlayDeck(sources, this), ready_, advice_}, this);
  for (QLayout* bare : {ready_->layout(), layout()}) bare->setContentsMargins({});
  connect(&sources.session, &Session::changed, this, &BalancePage::refresh);
  refresh();
}

void BalancePage::refresh() {
  const PlanStatus& status = session_.status();
  const bool is_ready = status.phase == Phase::Ready;
  const bool is_even = status.standing.is_even();
  const QString verdict = to_qt(headline(status.standing));
  const QString allowance = to_qt(allowance_text(status.standing));
  heading_->setText(is_ready ? tr("Ready to play") : verdict);
  summary_->setText(is_ready ? tr("%1. %2").arg(verdict, is_even ? allowance : tr("You have kept it so.")) : allowance);
  // During a game at sea the decks come first, and drawing from one is the main thing to do.
  for (QPushButton* button : outputs_) {
    button->setProperty("role", session_.plan().info().has_fleets ? "tight" : "big");
    style()->unpolish(button);
    style()->polish(button);
  }
  summary_->setVisible(status.standing.limits_gaps());
  advice_->setVisible(!status.standing.halves().empty());
  ready_->setVisible(is_ready);
  reconsider_->setVisible(!is_even);
  undress_->setVisible(is_dressed(session_.plan().board));
}

void BalancePage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) {
    for (const QWidget* part : std::initializer_list<QWidget*>{this, advice_, ready_})
      part->layout()->setSpacing(ems(*this, 0.45));
  }
  QWidget::changeEvent(event);
}

}  // namespace terrain
