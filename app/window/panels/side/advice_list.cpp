#include "app/window/panels/side/advice_list.h"

#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"

namespace terrain {

AdviceList::AdviceList(const PanelSources& sources, QWidget* parent)
    : QWidget(parent),
      sources_(sources),
      title_(new_label("quiet", this)),
      list_(new_column({})),
      more_(button_for(*sources.steps.more_ideas, this, "tight")),
      keep_(button_for(*sources.steps.keep, this, "tight")),
      heed_(button_for(*sources.steps.heed, this, "small")) {
  title_->setObjectName("check");
  new_column({title_, list_, new_row({Stretched{more_}, Stretched{keep_}}), new_row({heed_, Stretched{}})}, this)
      ->setContentsMargins({});
  connect(&sources.advice_model, &AdviceModel::changed, this, &AdviceList::refresh);
  refresh();
}

QString AdviceList::title() const {
  const AdviceModel& model = sources_.advice_model;
  if (sources_.session.status().phase != Phase::Ready) {
    if (model.is_working()) return tr("Working out suggestions…");
    if (model.shown().empty()) return tr("No change would help. Unlock or move something, or keep the board.");
    return model.first() == 0
               ? ""
               : tr("Suggestions %1 to %2").arg(model.first() + 1).arg(model.first() + model.shown().size());
  }
  if (model.is_working()) return tr("Checking the table…");
  if (!model.shown().empty()) return tr("Table check");
  // The panel names any rule that is broken, which would belie a clean bill.
  if (!sources_.session.plan().broken_rules().empty()) return "";
  return sources_.session.plan().ignored_findings.empty() ? tr("✓ The table check finds nothing amiss")
                                                          : tr("✓ The table check finds nothing more");
}

void AdviceList::refresh() {
  AdviceModel& model = sources_.advice_model;
  const bool is_ready = sources_.session.status().phase == Phase::Ready;
  title_->setText(title());
  title_->setVisible(!title_->text().isEmpty());
  more_->setVisible(!is_ready);
  keep_->setVisible(!is_ready);
  heed_->setVisible(is_ready && !sources_.session.plan().ignored_findings.empty());
  while (cards_.size() < model.shown().size())
    list_->addWidget(cards_.emplace_back(new AdviceCard(model, cards_.size(), this)));
  for (AdviceCard* card : cards_) card->refresh();
}

}  // namespace terrain
