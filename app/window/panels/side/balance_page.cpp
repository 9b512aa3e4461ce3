#include "app/window/panels/side/balance_page.h"

#include <QEvent>

#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"
#include "app/window/panels/side/finding_list.h"
#include "app/window/panels/side/play_deck.h"
#include "app/window/panels/side/suggestion_list.h"
#include "core/placement/dressing.h"

namespace terrain {

BalancePage::BalancePage(const PanelSources& sources, bool is_terse, QWidget* parent)
    : QWidget(parent),
      session_(sources.session),
      heading_(new_label("heading", this)),
      summary_(new_label("quiet", this)),
      suggestions_(new SuggestionList(sources, this)),
      ready_(new QWidget(this)) {
  heading_->setObjectName("balance-heading");
  summary_->setObjectName("verdict");
  QBoxLayout* next = new_column({}, ready_);
  if (!is_terse)
    next->addLayout(new_row({Stretched{button_for(*sources.files.print, ready_, "big")},
                             Stretched{button_for(*sources.files.export_map, ready_, "big")}}));
  QBoxLayout* extras = new_row({Stretched{button_for(sources.walk, ready_, is_terse ? "big" : "tight")},
                                Stretched{button_for(*sources.steps.dress, ready_, "tight")}});
  undress_ = button_for(*sources.steps.undress, ready_, "tight");
  extras->addWidget(undress_);
  extras->setDirection(is_terse ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
  reconsider_ = button_for(*sources.steps.reconsider, ready_, "tight");
  if (is_terse) extras->addWidget(button_for(*sources.files.new_board, ready_, "tight"));
  add_parts(*next, {extras, reconsider_, 4, new FindingList(sources, ready_)});
  new_column({heading_, summary_, suggestions_, ready_,
              new PlayDeck(sources.session, sources.animator, sources.own_rolls, this)},
             this);
  for (QLayout* bare : {ready_->layout(), layout()}) bare->setContentsMargins({});
  connect(&sources.session, &Session::changed, this, &BalancePage::refresh);
  refresh();
}

void BalancePage::refresh() {
  const PlanStatus& status = session_.status();
  const bool is_ready = status.phase == Phase::Ready;
  const bool is_over_aim = status.has_points && !status.scores.gaps().within(session_.plan().max_gap);
  const QString standing = to_qt(headline(status.scores, session_.plan().max_gap));
  heading_->setText(is_ready ? tr("Ready to play") : standing);
  const int aim = session_.plan().max_gap;
  summary_->setText(status.scores.gaps().within(0) ? standing + "."
                                                   : tr("%1. A gap of up to %2 is allowed.").arg(standing).arg(aim));
  if (is_over_aim)
    summary_->setText(is_ready ? tr("%1, and you have kept it so.").arg(standing)
                               : tr("A gap of up to %1 is allowed.").arg(aim));
  summary_->setVisible(status.has_points);
  suggestions_->setVisible(!is_ready);
  ready_->setVisible(is_ready);
  reconsider_->setVisible(is_over_aim);
  undress_->setVisible(is_dressed(session_.plan().board));
}

void BalancePage::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) {
    for (const QWidget* part : std::initializer_list<QWidget*>{this, suggestions_, ready_})
      part->layout()->setSpacing(ems(*this, 0.45));
  }
  QWidget::changeEvent(event);
}

}  // namespace terrain
