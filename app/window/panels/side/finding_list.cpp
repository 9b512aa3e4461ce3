#include "app/window/panels/side/finding_list.h"

#include "app/window/kit/layouts.h"
#include "app/window/kit/menu_items.h"
#include "app/window/kit/theme.h"

namespace terrain {

FindingList::FindingList(const PanelSources& sources, QWidget* parent)
    : QWidget(parent),
      sources_(sources),
      title_(new_label("strong", this)),
      list_(new_column({})),
      heed_(button_for(*sources.steps.heed, this, "small")) {
  title_->setObjectName("check");
  new_column({title_, list_, new_row({heed_, Stretched{}})}, this)->setContentsMargins({});
  connect(&sources.check_model, &CheckModel::changed, this, [this] {
    chosen_.reset();
    refresh();
  });
  refresh();
}

void FindingList::add_card() {
  const std::size_t index = cards_.size();
  AdviceCard* card = cards_.emplace_back(new AdviceCard(tr("Fix it"), tr("Ignore"), this));

  connect(card, &AdviceCard::pointed_at, this,
          [this, index](bool is_pointed_at) { preview(is_pointed_at ? index : chosen_); });
  connect(card, &AdviceCard::chosen, this, [this, index] {
    chosen_ = chosen_ == index ? std::nullopt : std::optional(index);
    preview(index);
    refresh();
  });
  connect(card, &AdviceCard::accepted, this, [this, index] {
    sources_.editor.apply(sources_.check_model.items().at(index).remedy.value_or(Remedy{}).actions);
  });
  connect(card, &AdviceCard::declined, this, [this, index] {
    sources_.session.perform(IgnoreFinding{std::string(id_of(sources_.check_model.items().at(index).finding.check))});
  });
  list_->addWidget(card);
}

void FindingList::preview(std::optional<std::size_t> index) {
  const std::vector<CheckModel::Item>& items = sources_.check_model.items();
  const CheckModel::Item item = index && *index < items.size() ? items[*index] : CheckModel::Item{};
  sources_.suggestion_model.try_out(item.remedy.value_or(Remedy{}).actions, item.finding.places);
}

void FindingList::refresh() {
  const std::vector<CheckModel::Item>& items = sources_.check_model.items();
  const bool ignores = !sources_.session.plan().ignored_findings.empty();
  const QString verdict =
      ignores ? tr("✓ The table check finds nothing more") : tr("✓ The table check finds nothing amiss");
  title_->setText(items.empty() ? verdict : tr("Table check"));
  if (sources_.check_model.is_working()) title_->setText(tr("Checking the table…"));
  // The panel names any rule that is broken, which would belie a clean bill.
  title_->setVisible(!items.empty() || sources_.board.state().broken_rules.empty());
  heed_->setVisible(ignores);
  while (cards_.size() < items.size()) add_card();
  for (std::size_t index = 0; index < cards_.size(); ++index) {
    cards_[index]->setVisible(index < items.size());
    if (index >= items.size()) continue;
    const std::optional<Remedy>& remedy = items[index].remedy;
    cards_[index]->show_words(
        {"", to_qt(items[index].finding.text),
         remedy ? tr("Fix: %1").arg(to_qt(remedy->text)) : tr("No fix was found that keeps the points.")},
        index == chosen_.value_or(0), remedy.has_value());
  }
}

}  // namespace terrain
